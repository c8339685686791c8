package dev.downbeat.world.kit;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.collection.Array;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimersTest {
    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144, 240})
    void aHeldTriggerFiresEquallyOftenAtAnyTickRate(int rate) {
        Cooldown gun = Cooldown.of(ofMillis(110));
        int shots = 0;
        for (int tick = 0; tick < 10 * rate; tick++) {
            shots += gun.isReady() ? 1 : 0;
            gun = gun.trigger().step(1.0 / rate);
        }
        assertThat(shots).isEqualTo(91);
    }

    @Test
    void waitingDoesNotSaveUpShots() {
        Cooldown gun = Cooldown.of(ofSeconds(1)).trigger().step(1.5).step(9).trigger();
        assertThat(gun.progress()).isZero();
        assertThat(gun.step(0.25).trigger().progress()).isEqualTo(0.25);
    }

    @ParameterizedTest
    @ValueSource(ints = {60, 120, 240})
    void aLifetimeEndsOnTheTickThatCompletesIt(int rate) {
        Lifetime nearly = Array.range(1, rate * 8 / 10)
                .foldLeft(Lifetime.of(ofMillis(800)), (life, tick) -> life.step(1.0 / rate));
        assertThat(nearly.isOver()).isFalse();
        assertThat(nearly.step(1.0 / rate).isOver()).isTrue();
    }

    @Test
    void aLifetimeReportsWhatIsLeft() {
        Lifetime life = Lifetime.of(ofSeconds(2)).step(0.5);
        assertThat(life.progress()).isEqualTo(0.25);
        assertThat(life.remaining()).isEqualTo(ofMillis(1_500));
        assertThat(life.step(9).remaining()).isZero();
    }

    @Test
    void aNegativeLengthIsRefused() {
        assertThatThrownBy(() -> Lifetime.of(ofMillis(-1))).hasMessageContaining("lifetime");
        assertThatThrownBy(() -> Cooldown.of(ofSeconds(-1))).hasMessageContaining("-1.0");
    }
}
