package dev.downbeat.clock;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Pattern;
import io.vavr.collection.List;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;

class SpliceTest {
    /** A bar of 3/4 at 60 bpm, and then bars of 2/4 at 120. */
    private static final Tempo SONG = Tempo.of(60).metre(0, 3, 4).metre(1, 2, 4).change(Fraction.of(3), 120);

    private static List<Long> barLines(Tempo tempo) {
        return List.range(0, 7).map(bar -> tempo.timeOf(tempo.barStart(bar)).toMillis());
    }

    @Test
    void theSongTakesOverAtItsBarAndWhatCameBeforeStays() {
        Tempo tempo = Tempo.of(120).splice(Splice.at(2, SONG).from(-1));

        assertThat(barLines(tempo)).containsExactly(0L, 2000L, 4000L, 7000L, 10_000L, 11_000L, 12_000L);
        for (int third = -6; third < 60; third++) {
            assertThat(tempo.positionAt(tempo.timeOf(Fraction.of(third, 3)))).isEqualTo(Fraction.of(third, 3));
        }
    }

    @Test
    void aLaterSpliceSeeksAndAnEarlierOneReplacesIt() {
        Tempo twice = Tempo.of(120)
                .splice(Splice.at(0, SONG))
                .splice(Splice.at(3, SONG).speed(0.5));

        assertThat(barLines(twice)).containsExactly(0L, 3000L, 4000L, 5000L, 11_000L, 13_000L, 15_000L);
        assertThat(twice.bpmAt(twice.barStart(4))).isEqualTo(60);
        assertThat(barLines(twice.splice(Splice.at(2, Tempo.of(240))))).endsWith(4000L, 5000L, 6000L, 7000L, 8000L);
    }

    @Test
    void aClocksStreamsFollowASpliceButNeverOneThatIsAlreadyBooked() {
        BeatClock clock = BeatClock.manual(Tempo.of(120));
        ArrayList<String> heard = new ArrayList<>();
        clock.bars().subscribe(bar -> heard.add("bar at " + clock.time().toMillis()));
        clock.step(ofMillis(1900));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> clock.splice(Splice.at(1, SONG)))
                .withMessageContaining("already booked");

        Splice splice = Splice.at(clock.tempo().barAt(clock.tempo().positionAt(clock.horizon())) + 1, SONG);
        clock.splice(splice);
        clock.loop(splice.shift(Pattern.parse("<[~ a ~] ~ ~>")))
                .subscribe(cue -> heard.add("a at " + clock.time().toMillis()));
        clock.step(ofSeconds(6));

        assertThat(heard).containsExactly("bar at 0", "bar at 2000", "bar at 4000", "a at 5000", "bar at 7000");
    }
}
