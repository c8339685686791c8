package dev.downbeat.music;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Hit;
import dev.downbeat.clock.Tempo;
import dev.downbeat.streams.Fraction;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HitSoundTest {
    private static final Hit<Void> SHOT = Hit.on("8n", "shot");
    private static final Hit<Integer> ROCK = Hit.on("8n", "rock");
    private static final Score<String> SCORE = Score.<String>in("e:minor")
            .sound(SHOT, () -> Note.of("blip"))
            .sound(ROCK, size -> Note.of("boom").size(1 + size / 200.0));

    private static Rehearsal<String> withLatency(Score<String> score, int millis) {
        return new Rehearsal<>(score, "", ClockSettings.of(Tempo.of(120)).latency(ofMillis(millis)));
    }

    @ParameterizedTest
    @CsvSource({"8n, 0, 1030, 1033.33", "8n, 0, 1031, 1250", "16n, 200, 1040, 1250", "16n, 0, 1040, 1125"})
    void aHitIsHeardOnItsLineOrAsSoonAsItCanBe(String grid, int latency, int stamp, double heard) {
        Hit<Void> hit = Hit.on(grid, "shot");
        assertThat(withLatency(SCORE, latency)
                        .until(stamp)
                        .hit(hit, null)
                        .until(2000)
                        .millis("blip"))
                .containsExactly(heard);
    }

    @Test
    void aHitWithNoGridSoundsAtItsTickPlusTheLatency() {
        Note note = withLatency(SCORE, 60)
                .until(1045)
                .hit(Hit.named("shot"), null)
                .until(1050)
                .notes()
                .single();

        assertThat(note.time()).isEqualTo(ofMillis(1110));
        assertThat(note.pitch()).as("the tonic, in the voice's octave").isEqualTo(76);
        assertThat(note.layer()).isEqualTo("shot");
        assertThat(note.isEffect()).isTrue();
    }

    @Test
    void equalHitsOnOneLineSoundOnce() {
        Rehearsal<String> run = Rehearsal.of(SCORE, "");
        for (int i = 0; i < 20; i++) {
            run.until(1040 + 10 * i).hit(ROCK, 1);
        }
        assertThat(run.until(3000).millis("boom")).containsExactly(1250.0);
        assertThat(run.hit(ROCK, 1).until(3500).millis("boom")).hasSize(2);
    }

    @Test
    void twoHundredDifferentHitsAllSoundAndNothingClips() {
        Rehearsal<String> run = Rehearsal.of(SCORE, "");
        for (int i = 0; i < 200; i++) {
            run.until(1040 + i).hit(ROCK, i);
        }
        assertThat(run.until(2000).millis("boom")).hasSize(200).containsOnly(1250.0);
        assertThat(Signal.left(2, run.notes()).peak()).isBetween(0.8, 0.9501);
    }

    @ParameterizedTest
    @ValueSource(ints = {40, 200})
    void aWavesOwnSoundIsHeardOnItsStepsAtAnyLatency(int latency) {
        Rehearsal<String> run = withLatency(SCORE, latency);
        run.clock.ahead("~ x [x x] x").subscribe(cue -> run.hitAt(SHOT, cue.position()));

        assertThat(run.until(2000).millis("blip")).containsExactly(500.0, 1000.0, 1250.0, 1500.0);
    }

    @Test
    void aHitBookedFarAheadFollowsAChangeOfTempo() {
        Rehearsal<String> run =
                Rehearsal.of(SCORE, "").hitAt(SHOT, Fraction.of(8)).until(1000);
        run.clock.changeTempo(240);

        assertThat(run.until(5000).millis("blip")).containsExactly(1500 + 5 * 250.0);
    }

    @Test
    void aRiserEndsOnItsLineAndIsShorterIfTheLineIsNear() {
        Hit<Void> warning = Hit.on("1m", "warning");
        Score<String> score =
                SCORE.sound(warning, () -> Note.of("riser").length("1m").endingOnLine());
        Seq<Note> risers = Rehearsal.of(score, "")
                .hitAt(warning, Fraction.of(8))
                .until(5495)
                .hit(warning, null)
                .until(7000)
                .notes();

        assertThat(risers.map(Note::time)).containsExactly(ofSeconds(2), ofMillis(5500));
        assertThat(risers.map(note -> note.time().plus(note.length()))).containsExactly(ofSeconds(4), ofSeconds(6));
    }

    @Test
    void aJinglePlaysOneBarOnceFromTheHitsLineInTheKey() {
        Hit<Void> won = Hit.on("4n", "won");
        Score<String> score =
                SCORE.sound(won, Layer.of("[0 2] 4 ~ ~").voice("lead").octave(4));
        Rehearsal<String> run =
                Rehearsal.of(score, "").until(300).hit(won, null).until(6000);

        assertThat(run.millis("lead")).containsExactly(500.0, 750.0, 1000.0);
        assertThat(run.pitches()).containsExactly(64, 67, 71);
        assertThat(run.notes().map(Note::length)).containsExactly(ofMillis(250), ofMillis(250), ofMillis(500));
    }

    @Test
    void soundsAddUpAndAHitWithNoneIsSilent() {
        Rehearsal<String> run = Rehearsal.of(SCORE.sound(SHOT, () -> Note.of("zap")), "");
        run.hit(SHOT, null).hit(Hit.named("other"), null).until(500);

        assertThat(run.notes().map(Note::voice)).containsExactly("blip", "zap");
    }

    @Test
    void anUnknownVoiceNamesItsHit() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rehearsal.of(SCORE.sound(SHOT, () -> Note.of("pew")), ""))
                .withMessageStartingWith("hit \"shot\": \"pew\" is not a voice");
        Rehearsal<String> run = Rehearsal.of(SCORE.sound(ROCK, size -> Note.of("bang" + size)), "");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> run.hit(ROCK, 2).until(500))
                .withMessageStartingWith("hit \"rock\": \"bang2\" is not a voice");
    }
}
