package dev.downbeat.music;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.clock.Hit;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class ExpressionTest {
    private static final Hit<Void> STEP = Hit.on("4n", "step");

    @Test
    void aNoteTakesTheLastLevelAndPanThatStartAtOrBeforeIt() {
        Seq<Note> notes = play(
                        Voice.sine(),
                        Layer.of("x*4").gain(0.5).gain("1 .5 ~ .8").pan("<-.5 1>/2"),
                        5_800)
                .notes();

        assertThat(notes.take(5).map(Note::gain)).containsExactly(0.5, 0.25, 0.25, 0.4, 0.5);
        assertThat(notes.map(Note::pan)).isEqualTo(Array.fill(8, -0.5).appendAll(Array.fill(4, 1.0)));
    }

    @Test
    void aPatternOfCornersFiltersEachNote() {
        Signal sound = play(Voice.sine(), Layer.of("a6*4").lowPass("20000 176").highPass("20 17600 20 20"), 2_000)
                .sound(2);
        double open = sound.between(0.1, 0.4).rms();

        assertThat(open).isCloseTo(0.125, within(0.001));
        assertThat(sound.between(0.6, 0.9).rms()).isLessThan(open / 100);
        assertThat(Signal.decibels(sound.between(1.1, 1.4).rms() / open)).isCloseTo(-40, within(0.5));
    }

    @Test
    void aBadNumberIsRefusedAtOnce() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Layer.of("x").gain("1 loud"))
                .withMessageContaining("\"loud\" is not a number");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Layer.of("x").lowPass("400 4"))
                .withMessageContaining("4.0 is not a frequency");
    }

    @Test
    void vibratoSwingsThePitchToBothSides() {
        Signal sound = play(Voice.sine().vibrato(2, 1), Layer.of("a5"), 2_000).sound(2);

        assertThat(semitonesFromA5(sound, 1.25)).isCloseTo(2, within(0.1));
        assertThat(semitonesFromA5(sound, 1.75)).isCloseTo(-2, within(0.1));
    }

    @Test
    void aGlideSlidesFromTheNoteBefore() {
        Signal sound = play(Voice.sine().glide(ofMillis(600)), Layer.of("a4 a5"), 2_000)
                .sound(2);

        assertThat(List.of(0.1, 1.15, 1.3, 1.8).map(time -> Math.round(semitonesFromA5(sound, time))))
                .containsExactly(-12L, -9L, -6L, 0L);
    }

    @Test
    void aHitTakesTurnsAmongItsSamples() {
        Voice steps = Voice.inTurn(
                        Voice.of(Signal.tone(0.1, 440)),
                        Voice.of(Signal.tone(0.1, 880)),
                        Voice.of(Signal.tone(0.1, 1760)))
                .gain(0.5);
        Rehearsal<String> run =
                Rehearsal.of(Score.<String>in("c:minor").voice("step", steps).sound(STEP, () -> Note.of("step")), "");
        List.range(0, 4).forEach(beat -> run.until(500L * beat + 400).hit(STEP, null));
        Signal sound = run.until(2_200).sound(2.2);

        assertThat(List.rangeClosed(1, 4).map(beat -> Math.round(semitonesFromA5(sound, beat * 0.5 + 0.05))))
                .containsExactly(-12L, 0L, 12L, -12L);
        assertThat(sound.between(1.5, 1.6).peak()).isCloseTo(0.1, within(0.001));
    }

    @Test
    void aHitsPanIsAddedToItsNotes() {
        Score<String> score =
                Score.<String>in("c:minor").sound(STEP, () -> Note.of("click").pan(0.25));

        assertThat(Rehearsal.of(score, "")
                        .hit(STEP.pan(-0.75), null)
                        .until(600)
                        .notes()
                        .map(Note::pan))
                .containsExactly(-0.5);
    }

    @Test
    void aCustomVoiceIsGivenItsNoteAndTakesAnEnvelope() {
        Voice meter = Voice.custom(note ->
                (samples, hertz) -> Arrays.fill(samples, (float) (note.pitch() / 1_000 + hertz / 10_000)));
        Signal sound = play(meter.transpose(12).release(ofMillis(10)), Layer.of("a4 ~"), 1_500)
                .sound(1.5);

        assertThat(sound.at(0.5)).isCloseTo(0.069 + 0.088, within(1e-6));
        assertThat(sound.between(1.02, 1.5).peak()).isZero();
    }

    @Test
    void aCustomVoiceThatThrowsFailsItsScoreAndNotTheMixer() {
        Rehearsal<String> run =
                play(Voice.custom(note -> (samples, hertz) -> samples[samples.length] = 1), Layer.of("x"), 100);

        assertThat(run.sound(0.1).peak()).isZero();
        assertThatIllegalStateException().isThrownBy(() -> run.until(200)).withMessageContaining("voice \"part\"");
    }

    @Test
    void aPatternCanStartFromItsTopWhenItsSectionComesIn() {
        Score<Boolean> score = Score.<Boolean>in("c:major")
                .sections(on -> on, Transition.on("1m"))
                .section(false, quiet -> quiet)
                .section(
                        true,
                        loud -> loud.layer(
                                "lead", Layer.of("<c4 d4 e4>").gain("<1 .5>").fromTop()));
        Rehearsal<Boolean> run = Rehearsal.of(score, false).until(500).set(true).until(7_000);

        assertThat(run.pitches()).containsExactly(60, 62, 64);
        assertThat(run.notes().map(Note::gain)).containsExactly(1.0, 0.5, 1.0);
    }

    private static double semitonesFromA5(Signal sound, double time) {
        return 12 * Math.log(sound.between(time - 0.04, time + 0.04).brightness() / 880) / Math.log(2);
    }

    private static Rehearsal<String> play(Voice voice, Layer<Object> layer, long millis) {
        return Rehearsal.of(Score.<String>in("c:minor").voice("part", voice).layer("part", layer), "")
                .until(millis);
    }
}
