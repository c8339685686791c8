package dev.downbeat.music;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.Moment;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.audio.Audio;
import dev.downbeat.music.internal.Frames;
import dev.downbeat.music.output.NoteRecorder;
import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import reactor.core.Disposable;

/** Stems at their own tempo. At 120 bpm a bar is 2 s. */
class StemTest {
    /** Two bars whose samples tell the time: 0.1 a second. */
    private static final Audio CLOCK = Signal.recording(4, time -> time / 10);

    private static final Audio LOW = Signal.tone(2, 110);

    @Test
    void stemsSumToTheirMixTenMinutesInAsAtTheStart() {
        // A bar at 133 bpm is no whole number of frames.
        double loop = 2 * 240.0 / 133;
        Audio bass = Signal.recording(loop, time -> 0.3 * Math.sin(400 * time));
        Audio hiss = Signal.recording(loop, time -> 0.3 * Math.sin(9e4 * time * time));
        Score<String> score =
                Score.<String>in("c:minor").layer("bass", Layer.stem(bass, 133)).layer("hiss", Layer.stem(hiss, 133));
        Seq<Note> notes = Rehearsal.of(score, "", Tempo.of(133)).until(610_000).notes();

        for (int lap : new int[] {0, 1, 166}) {
            long top = Math.round(lap * loop * Frames.RATE);
            Mixer mixer = Mixer.startingAt(Frames.timeOf(top));
            notes.forEach(mixer::add);
            assertThat(Signal.render(mixer, loop - 0.001, 512)[0].distanceFrom(i -> bass.left(i) + hiss.left(i)))
                    .isLessThan(1e-6);
        }
    }

    @Test
    void aMixerThatStartsPartWayGivesTheSameSamples() {
        Seq<Note> notes = play(Layer.stem(CLOCK, 120), 10).notes();
        Mixer mixer = Mixer.startingAt(ofMillis(5_003));
        notes.forEach(mixer::add);

        assertThat(Signal.render(mixer, 4, 100)[0].between(0.01, 4).samples())
                .isEqualTo(Signal.left(10, notes).between(5.013, 9.003).samples());
    }

    @ParameterizedTest
    @CsvSource({"48000, 133", "44100, 133", "44100, 120", "96000, 97"})
    void theSeamHasNoClick(int rate, double bpm, @TempDir Path folder) throws IOException {
        int frames = (int) Math.round(rate * 240 / bpm);
        ByteBuffer pcm = ByteBuffer.allocate(2 * frames);
        IntStream.range(0, frames)
                .forEach(i -> pcm.putShort((short) (16_000 * Math.cos(1 + 400 * Math.PI * i / frames))));
        AudioFormat format = new AudioFormat((float) rate, 16, 1, true, true);
        Path file = folder.resolve("loop.wav");
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(pcm.array()), format, frames),
                AudioFileFormat.Type.WAVE,
                file.toFile());
        Score<String> score = Score.<String>in("c:minor").layer("tone", Layer.stem(Audio.read(file), bpm));
        Signal sound = Rehearsal.of(score, "", Tempo.of(bpm)).until(15_000).sound(15);

        assertThat(sound.steepest()).isLessThan(2.1 * sound.between(0.1, 1).steepest());
    }

    @Test
    void aSectionsStemJoinsInMidLoopOrStartsFromItsTop() {
        Signal joined = enterAtBarOne(Layer.stem(CLOCK, 120)).sound(8);
        Signal fromTop = enterAtBarOne(Layer.stem(CLOCK, 120).fromTop()).sound(8);

        assertThat(joined.between(0, 1.997).peak()).isZero();
        assertThat(new double[] {joined.at(2), joined.at(3.5), joined.at(5)})
                .containsExactly(new double[] {0.2, 0.35, 0.1}, within(1e-6));
        assertThat(new double[] {fromTop.at(2), fromTop.at(5), fromTop.at(7)})
                .containsExactly(new double[] {0, 0.3, 0.1}, within(1e-6));
    }

    @Test
    void anIntroPlaysOnceOnEachEntry() {
        Rehearsal<Boolean> run = enterAtBarOne(Layer.stem(CLOCK, 120).after(Signal.recording(2, time -> -0.5)));
        Signal sound = run.until(9_000)
                .set(false)
                .until(11_000)
                .set(true)
                .until(16_000)
                .sound(16);

        assertThat(List.of(3, 5, 9, 11, 13, 15).map(sound::at).map(level -> Math.round(10 * level)))
                .containsExactly(-5L, 1L, 1L, 0L, -5L, 1L);
    }

    @Test
    void aTailRingsOverTheLoopPoint() {
        Signal sound = play(Layer.stem(Signal.recording(2.5, time -> time < 2 ? 0.1 : 0.03), 120, 1), 5)
                .sound(5);

        assertThat(new double[] {sound.at(0.25), sound.at(2), sound.at(2.25), sound.at(2.75), sound.at(4.25)})
                .containsExactly(new double[] {0.1, 0.13, 0.13, 0.1, 0.13}, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(strings = {"4n", "1m"})
    void aCutIsSmoothAndAStemInBothSectionsPlaysStraightThrough(String grid) {
        Score<Integer> score = Score.<Integer>in("c:minor")
                .sections(part -> part, Transition.on(grid))
                .section(0, part -> part.layer("low", Layer.stem(LOW, 120)))
                .section(1, part -> part.layer("low", Layer.stem(LOW, 120)))
                .section(2, part -> part);
        Signal sound = Rehearsal.of(score, 0)
                .until(600)
                .set(1)
                .until(2_600)
                .set(2)
                .until(5_000)
                .sound(5);

        assertThat(sound.between(0, 2.9).distanceFrom(i -> LOW.left(i % LOW.frames())))
                .isLessThan(1e-6);
        assertThat(sound.steepest()).isLessThan(0.005);
        assertThat(sound.between(grid.equals("4n") ? 3 : 4, 5).peak()).isZero();
    }

    @Test
    void aStemThatTheStateChoosesChangesOnTheNextBarLine() {
        Score<Boolean> score = Score.<Boolean>in("c:minor")
                .layerFrom("theme", on -> on ? Layer.stem(CLOCK, 120).fromTop() : Layer.silence());
        Rehearsal<Boolean> run = Rehearsal.of(score, false)
                .until(500)
                .set(true)
                .until(4_500)
                .set(false)
                .until(8_000);

        assertThat(run.notes())
                .singleElement()
                .extracting(Note::time, Note::end)
                .containsExactly(ofSeconds(2), ofSeconds(6));
    }

    @Test
    void aTestSeesWhichStemsSoundAndHowLoudly() {
        Score<Double> score = Score.<Double>in("c:minor")
                .bus("music", Bus.plain().gain(0.5))
                .layer("bass", Layer.stem(LOW, 120))
                .layer("lead", Layer.stem(CLOCK, 120).gain((Double heat) -> heat, "1m"));
        NoteRecorder heard = Rehearsal.of(score, 0.0).until(1_880).set(1.0).until(6_000).recorder;

        assertThat(heard.stemsAt("0:2")).isEqualTo(HashMap.of("bass", 0.5));
        assertThat(heard.stemsAt("1:2").get("lead").get()).isCloseTo(0.25, within(0.005));
        assertThat(heard.stemsAt(ofSeconds(4)).get("bass")).contains(0.5);
        assertThat(heard.stemsAt("2:2")).isEqualTo(HashMap.of("bass", 0.5, "lead", 0.5));
    }

    @Test
    void aStemThatWasSilentComesBackInTime() {
        Score<Double> score =
                Score.<Double>in("c:minor").layer("lead", Layer.stem(CLOCK, 120).gain((Double heat) -> heat, "8n"));
        Signal sound =
                Rehearsal.of(score, 0.0).until(1_000).set(1.0).until(3_000).sound(3);

        assertThat(sound.between(0, 1.1).peak()).isZero();
        assertThat(sound.at(2.5)).isCloseTo(0.25, within(1e-6));
    }

    @Test
    void aStemTakesPatternsOfLevelAndPan() {
        Seq<Note> notes = play(
                        Layer.stem(Signal.recording(2, time -> 0.1), 120)
                                .gain("1 .5")
                                .pan("<0 -1>"),
                        4)
                .notes();
        Signal[] sides = Signal.render(Signal.mixerOf(notes), 4, 512);

        assertThat(new double[] {sides[1].at(0.5), sides[1].at(1.5), sides[1].at(2.5), sides[0].at(2.5)})
                .containsExactly(new double[] {0.1, 0.05, 0, 0.1 * Math.sqrt(2)}, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({
        "8, 128, 4 at 120 bpm",
        "7.742, 128, 4 at 124 bpm",
        "27.4286, 120, 16 at 140 bpm",
        "1.92, 128, 1 at 125 bpm"
    })
    void aLengthThatDoesNotFitGivesTheLikelyTempo(double seconds, double bpm, String advice) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> play(Layer.stem(Signal.recording(seconds, time -> 0), bpm), 0))
                .withMessageContainingAll("layer \"stem\"", advice)
                .withMessageNotContaining("\n");
    }

    @Test
    void aStemCountsTheBarsOfTheClocksMetre() {
        Score<String> waltz = Score.<String>in("c:minor").layer("oom", Layer.stem(Signal.tone(1.5, 100), 120));

        assertThat(Rehearsal.of(waltz, "", Tempo.of(120).metre(0, 3, 4))
                        .until(3_000)
                        .millis("stem"))
                .containsExactly(0.0, 1500.0, 3000.0);
    }

    @Test
    void stemsStopAtTheHorizonWhenTheirScoreIsCancelled() {
        BeatClock clock = BeatClock.manual(Tempo.of(120));
        Score<String> score = Score.<String>in("c:minor").layer("stem", Layer.stem(CLOCK, 120));
        NoteRecorder heard = new NoteRecorder();
        Disposable playing = heard.play(clock, score.notes(clock, clock.ticks().map(tick -> Moment.of(""))))
                .subscribe();
        clock.step(ofSeconds(1));
        playing.dispose();

        assertThat(heard.notes().head().end()).isEqualTo(clock.horizon());
        assertThat(Signal.left(2, heard.notes()).between(1.12, 2).peak()).isZero();
    }

    private static Rehearsal<Boolean> play(Layer<Object> stem, int seconds) {
        return Rehearsal.of(Score.<Boolean>in("c:minor").layer("stem", stem), true)
                .until(1_000L * seconds);
    }

    private static Rehearsal<Boolean> enterAtBarOne(Layer<Object> stem) {
        Score<Boolean> score = Score.<Boolean>in("c:minor")
                .sections(on -> on, Transition.on("1m"))
                .section(false, quiet -> quiet)
                .section(true, loud -> loud.layer("stem", stem));
        return Rehearsal.of(score, false).until(500).set(true).until(8_000);
    }
}
