package dev.downbeat.music;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.downbeat.clock.Tempo;
import dev.downbeat.music.audio.Audio;
import dev.downbeat.music.internal.Frames;
import dev.downbeat.streams.Fraction;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Stems that were recorded at 120 bpm, on a clock at another tempo. */
class StretchTest {
    @ParameterizedTest
    @ValueSource(doubles = {60, 77, 100, 119, 120.5, 150, 201, 240})
    void everyAttackSoundsOnceWithinThreeMillisecondsOfItsLine(double bpm) {
        assertOnTheLines(play(ticksOverAChord(), Tempo.of(bpm)).until(9_000));
    }

    @Test
    void attacksFollowStepsAndRampsOfTempo() {
        Tempo tempo = Tempo.of(120)
                .change(Fraction.of(3), 70)
                .ramp(Fraction.of(5), 230, ofSeconds(3))
                .change(Fraction.of(18), 120);
        assertOnTheLines(play(ticksOverAChord(), tempo).until(9_000));
    }

    @Test
    void aLapFollowsAChangeOfTempoThatIsMadeWhileItSounds() {
        Rehearsal<String> run = play(ticksOverAChord(), Tempo.of(120)).until(500);
        run.clock.changeTempo(60);

        assertOnTheLines(run.until(9_000));
        assertThat(run.notes().head().end())
                .isEqualTo(run.clock.tempo().timeOf(Fraction.of(4)))
                .isGreaterThan(ofMillis(2_900));
    }

    @ParameterizedTest
    @CsvSource({"60, 55", "90, 440", "126, 1760", "180, 110", "240, 440"})
    void aToneKeepsItsPitchAndItsLevelWithNoClick(double bpm, double hertz) {
        Audio tone = Signal.tone(4, hertz);
        Signal sound = play(tone, Tempo.of(bpm)).until(9_000).sound(9);
        Signal middle = sound.between(0.2, 1.7);

        assertThat(middle.centsFrom(69 + 12 * Math.log(hertz / 440) / Math.log(2)))
                .isCloseTo(0, within(1.0));
        assertThat(middle.rms()).isCloseTo(0.2 * Math.sqrt(0.5), within(0.002));
        assertThat(sound.steepest()).isLessThan(1.3 * middle.steepest());
    }

    @ParameterizedTest
    @ValueSource(doubles = {60, 100, 180, 240})
    void aChangeOfNoteWithNoSharpAttackIsOnItsLineToo(double bpm) {
        // On each beat, one tone gives way to another over 20 ms.
        Audio legato = Signal.recording(4, time -> {
            double share = Math.min(1, time % 0.5 / 0.02);
            double high = time % 1 < 0.5 ? 1 - share : share;
            return 0.2
                    * (high * Math.sin(2 * Math.PI * 1_200 * time) + (1 - high) * Math.sin(2 * Math.PI * 1_000 * time));
        });
        Signal sound = play(legato, Tempo.of(bpm)).until(8_000).sound(8);

        assertThat(List.of(1, 3, 5).map(beat -> beat * 60 / bpm)).allSatisfy(line -> {
            assertThat(sound.between(line - 0.015, line - 0.003).brightness()).isCloseTo(1_000, within(20.0));
            assertThat(sound.between(line + 0.022, line + 0.034).brightness()).isCloseTo(1_200, within(40.0));
        });
    }

    @Test
    void theCyclesOfALowPeakyBassAreNotTakenForAttacks() {
        Audio bass =
                Signal.recording(4, time -> 0.5 * Math.exp(-20 * (time * 44 % 1)) * Math.sin(40 * (time * 44 % 1)));
        Signal sound = play(bass, Tempo.of(90)).until(3_000).sound(3).between(0.2, 3);

        assertThat(sound.amplitudeAt(6 * 44))
                .isCloseTo(Signal.of(96_000, bass::left).amplitudeAt(6 * 44), withinPercentage(15));
    }

    @Test
    void backAtItsOwnTempoAStemIsUntouchedAgain() {
        Audio audio = Signal.recording(8, StretchTest::chord);
        Tempo tempo = Tempo.of(120).change(Fraction.of(1), 60).change(Fraction.of(2), 120);

        assertThat(play(audio, tempo).until(4_000).sound(4).between(2, 4).distanceFrom(i -> audio.left(72_000 + i)))
                .isZero();
    }

    private static double tick(double time) {
        return 0.4 * Math.exp(-400 * time) * Math.sin(2 * Math.PI * 5_000 * time);
    }

    private static double chord(double time) {
        return 0.1
                * List.of(55, 220, 277)
                        .map(hertz -> Math.sin(2 * Math.PI * hertz * time))
                        .sum()
                        .doubleValue();
    }

    /** A tick on every sixteenth. */
    private static Audio ticksOverAChord() {
        return Signal.recording(2, time -> tick(time % 0.125) + chord(time));
    }

    private static Rehearsal<String> play(Audio audio, Tempo tempo) {
        return Rehearsal.of(Score.<String>in("c:minor").layer("stem", Layer.stem(audio, 120)), "", tempo);
    }

    private static void assertOnTheLines(Rehearsal<String> run) {
        float[] sound = run.sound(9).samples();
        java.util.List<Integer> attacks = Signal.of(
                        sound.length - 1, i -> Math.abs(sound[i + 1] - sound[i]) > 0.1 ? 1 : 0)
                .starts();
        List<Long> lines = List.range(0, 200)
                .map(line -> Frames.of(run.clock.tempo().timeOf(Fraction.of(line, 4))))
                .filter(frame -> frame < 8.9 * Frames.RATE);

        assertThat(attacks.size()).isBetween(lines.size(), lines.size() + 2);
        assertThat(lines.zipWith(attacks, (line, attack) -> Math.abs(attack - line)))
                .allMatch(frames -> frames <= 3 * 48);
    }
}
