package dev.downbeat.music.chart;

import static java.time.Duration.ZERO;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.Moment;
import dev.downbeat.music.Mixer;
import dev.downbeat.music.Note;
import dev.downbeat.music.Score;
import dev.downbeat.music.Voice;
import dev.downbeat.music.audio.Audio;
import dev.downbeat.music.beats.SteadyBeats;
import dev.downbeat.music.output.NoteRecorder;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChartTest {
    private static final Voice PLUCK = Voice.triangle().decay(ofMillis(200));

    private static Note pluck(long millis, int pitch) {
        return Note.of("pluck", PLUCK).pitch(pitch).at(ofMillis(millis)).length(ofMillis(100));
    }

    /** At 120 bpm, so a bar is two seconds. */
    private static Chart chartOf(Seq<Note> notes, int seconds, String difficulty) {
        Mixer mixer = Mixer.startingAt(ZERO);
        notes.forEach(mixer::add);
        float[] left = new float[seconds * Mixer.RATE];
        float[] right = new float[left.length];
        mixer.render(left, right, left.length);
        return Chart.of(Audio.of(left, right), SteadyBeats.of(120, ZERO, ofSeconds(seconds)), difficulty);
    }

    private static Seq<ChartNote> inBar(Chart chart, int bar) {
        return chart.notes().filter(note -> note.time().toMillis() / 2000 == bar);
    }

    @Test
    void oneMidiPartIsBothATuneAndItsCuesAndPlaysOnce(@TempDir Path folder) throws Exception {
        Chart tune = ChartFile.read(Files.write(folder.resolve("tune.mid"), Samples.midi()))
                .chart("Tune");
        BeatClock clock = BeatClock.manual(tune.tempo());
        List<String> cues = new ArrayList<>();
        clock.ahead(ofMillis(400), tune.pattern())
                .subscribe(cue ->
                        cues.add(cue.value().pitch() + " by " + clock.time().toMillis()));
        NoteRecorder heard = new NoteRecorder();
        Score<String> score = Score.<String>in("c:major").layer("tune", Chart.<String>layer(tune.pattern(), "lead"));
        heard.play(clock, score.notes(clock, clock.horizons().map(horizon -> Moment.of(""))))
                .subscribe();
        clock.step(ofSeconds(30));

        assertThat(cues).containsExactly("60 by 100", "67 by 1850");
        assertThat(heard.times("lead")).isEqualTo(tune.notes().map(ChartNote::time));
        assertThat(heard.notes().map(Note::length)).isEqualTo(tune.notes().map(ChartNote::length));
        assertThat(heard.notes().map(Note::pitch)).containsExactly(64.0, 60.0, 67.0);
        assertThat(heard.notes().get(1).gain()).isCloseTo(0.25, within(0.01));
    }

    @Test
    void notesSitOnTheSoundsAndLanesFollowTheirRiseAndFall() {
        Seq<Integer> pitches = Array.of(60, 64, 67, 72, 72, 67, 64, 60);
        Seq<Long> times = Array.of(0L, 500L, 750L, 1500L, 6000L, 6250L, 7000L, 7500L);
        Chart chart = chartOf(times.zipWith(pitches, ChartTest::pluck), 10, "normal");

        assertThat(chart.notes().map(note -> note.time().toMillis())).isEqualTo(times);
        assertThat(chart.notes().map(ChartNote::lane)).containsExactly(0, 1, 2, 3, 3, 2, 1, 0);
        assertThat(chart.notes().map(ChartNote::length)).containsOnly(ZERO);
    }

    @Test
    void aLongSoundIsAHoldAndItsEndIsNoNote() {
        Note held = Note.of("organ", Voice.square()).pitch(60).at(ofSeconds(2)).length(ofMillis(1200));
        Chart chart = chartOf(Array.of(pluck(500, 60), held, pluck(5000, 67)), 6, "normal");

        assertThat(chart.notes().map(note -> note.time().toMillis())).containsExactly(500L, 2000L, 5000L);
        assertThat(chart.notes().get(1).length()).isCloseTo(ofMillis(1200), ofMillis(120));
    }

    @ParameterizedTest
    @CsvSource({"easy, 1, 1.6", "normal, 1.5, 3", "hard, 3, 6"})
    void aBusySongIsThinnedForTwoHandsAndItsRepeatsAreAlike(String difficulty, double least, double most) {
        Seq<Note> sixteenths = Array.range(0, 128).map(step -> pluck(125L * step, 55 + step % 16 * 7 % 24));
        Chart chart = chartOf(sixteenths, 17, difficulty);

        assertThat(chart.notes().size() / 16.0).isBetween(least, most);
        for (int bar = 2; bar < 7; bar++) {
            Duration later = ofSeconds(2L * (bar - 1));
            assertThat(inBar(chart, bar).map(note -> note.lane() + " " + note.time()))
                    .isEqualTo(inBar(chart, 1)
                            .map(note -> note.lane() + " " + note.time().plus(later)));
        }
        chart.notes()
                .groupBy(ChartNote::lane)
                .values()
                .forEach(lane -> assertThat(lane.zipWith(
                                lane.tail(),
                                (one, next) -> next.time().minus(one.time()).toMillis()))
                        .allMatch(gap -> gap >= 200));
        assertThat(chart.notes().groupBy(ChartNote::time).values()).allMatch(chord -> chord.size() <= 2);
    }
}
