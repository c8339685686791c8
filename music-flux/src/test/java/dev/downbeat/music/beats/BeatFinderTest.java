package dev.downbeat.music.beats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.music.audio.Audio;
import io.vavr.collection.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BeatFinderTest {
    @ParameterizedTest
    @CsvSource({"84,4,0", "100,3,1", "127.3,4,2", "150,3,0", "174,4,1"})
    void findsTheBeatsTheMetreAndThePickups(double bpm, int beatsInBar, int pickups) {
        double[] beats = Band.beats(1.234, 48, time -> bpm);

        FoundBeats found = BeatFinder.find(Band.song(beats, beatsInBar, pickups));

        assertThat(seconds(found)).containsExactly(beats, within(0.002));
        assertThat(found.beats().numbers())
                .isEqualTo(Array.tabulate(48, i -> (i + beatsInBar - pickups) % beatsInBar + 1));
        assertThat(found.warning()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {60, 90, 120, 180})
    void aMetronomeIsTimedToAMillisecondFromItsVeryFirstFrame(double bpm) {
        double[] beats = Band.beats(0, 32, time -> bpm);

        FoundBeats found = BeatFinder.find(Band.metronome(beats, 2));

        assertThat(seconds(found)).containsExactly(beats, within(0.001));
        assertThat(found.beats().numbers().take(4)).containsExactly(3, 4, 1, 2);
    }

    @Test
    void aCodecsPreEchoDoesNotPullTheBeatsEarly() {
        double[] beats = Band.beats(0.35, 32, time -> 128);

        FoundBeats found = BeatFinder.find(Band.encodedMetronome(beats, 1));

        assertThat(seconds(found)).containsExactly(beats, within(0.001));
        assertThat(found.beats().numbers().take(2)).containsExactly(4, 1);
    }

    @Test
    void loosePlayingToAClickGivesARigidGrid() {
        double[] grid = Band.beats(0.5, 64, time -> 120);
        Random random = new Random(2);
        double[] played = Array.ofAll(grid)
                .toJavaStream()
                .mapToDouble(time -> time + random.nextDouble(-0.015, 0.015))
                .toArray();

        double[] found = seconds(BeatFinder.find(Band.song(played, 4, 0)));

        assertThat(found).containsExactly(grid, within(0.008));
        assertThat(found)
                .containsExactly(Band.beats(found[0], 64, time -> 60 * 63 / (found[63] - found[0])), within(2e-6));
    }

    @ParameterizedTest
    @CsvSource({"100,132", "140,110", "120,124", "90,120", "100,150"})
    void followsAStepInTempo(double before, double after) {
        double[] beats = Band.beats(0.5, 80, time -> time < 20 ? before : after);

        assertThat(seconds(BeatFinder.find(Band.song(beats, 4, 0)))).containsExactly(beats, within(0.005));
    }

    @Test
    void followsARampAndAWaveringDrummer() {
        double[] ramp = Band.beats(0.5, 80, time -> 100 + time);
        double[] wavering = Band.beats(0.5, 80, time -> 110 + 6 * Math.sin(time / 3));

        assertThat(seconds(BeatFinder.find(Band.song(ramp, 4, 0)))).containsExactly(ramp, within(0.012));
        assertThat(seconds(BeatFinder.find(Band.song(wavering, 4, 0)))).containsExactly(wavering, within(0.012));
    }

    @Test
    void keepsCountingThroughABreak() {
        double[] beats = Band.beats(0.5, 64, time -> 120);
        double[] played = Array.ofAll(beats)
                .filter(time -> time < 12.4 || time > 18.4)
                .toJavaStream()
                .mapToDouble(time -> time)
                .toArray();

        assertThat(seconds(BeatFinder.find(Band.metronome(played, 0)))).containsExactly(beats, within(0.001));
    }

    @Test
    void warnsWhenThereIsNoPulse() {
        assertThat(BeatFinder.find(Band.rain(30)).warning().get()).contains("no clear, steady pulse");
    }

    @Test
    void refusesWhatIsTooShortToHaveABeat() {
        for (Audio audio : List.of(Band.rain(0.4), Audio.of(new float[0], new float[0]))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> BeatFinder.find(audio))
                    .withMessageContaining("too little sound");
        }
    }

    @Test
    void progressClimbsFromNoughtToOne() {
        List<Double> progress = new ArrayList<>();

        BeatFinder.find(Band.metronome(Band.beats(0, 8, time -> 120), 0), progress::add);

        assertThat(progress).isSorted().startsWith(0.0).endsWith(1.0).hasSizeGreaterThan(4);
    }

    private static double[] seconds(FoundBeats found) {
        return found.beats()
                .times()
                .toJavaStream()
                .mapToDouble(time -> time.toNanos() / 1e9)
                .toArray();
    }
}
