package dev.downbeat.music;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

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
