package dev.downbeat.music.beats;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.downbeat.clock.BeatMap;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class SteadyBeatsTest {
    @Test
    void runsFromTheFirstDownbeatToTheEndWithoutDrift() {
        BeatMap beats = SteadyBeats.of(133, ofMillis(250), ofMillis(600_500));

        assertThat(beats.times()).hasSize(1_331).startsWith(ofMillis(250)).endsWith(ofMillis(600_250));
        assertThat(beats.numbers().take(5)).containsExactly(1, 2, 3, 4, 1);
    }

    @Test
    void aDownbeatBeforeTheStartLeavesPickups() {
        BeatMap beats = SteadyBeats.of(120, ofMillis(-900), ofSeconds(2));

        assertThat(beats.times().map(Duration::toMillis)).containsExactly(100L, 600L, 1100L, 1600L);
        assertThat(beats.numbers()).containsExactly(3, 4, 1, 2);
    }

    @Test
    void aDownbeatAfterTheEndIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SteadyBeats.of(120, ofSeconds(250), ofSeconds(60)))
                .withMessageContaining("250.000 s");
    }
}
