package dev.downbeat.music;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Hit;
import dev.downbeat.clock.Moment;
import dev.downbeat.clock.Tempo;
import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Pattern;
import dev.downbeat.streams.Rng;
import io.vavr.collection.List;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reactor.test.StepVerifier;

class ScoreTest {
    private static final Score<Integer> SCORE = Score.in("c:minor");

    @Test
    void notesAreEmittedTheLookAheadBeforeTheyAreHeard() {
        Score<Integer> score = SCORE.layer("clicks", "x*4");
        StepVerifier.withVirtualTime(() -> BeatClock.run(
                                Tempo.of(120),
                                clock -> score.notes(
                                        clock,
                                        clock.ticks().map(tick -> Moment.of(0)).take(120)))
                        .map(Note::time))
                .expectNext(Duration.ZERO)
                .expectNoEvent(ofMillis(380))
                .thenAwait(ofMillis(5))
                .expectNext(ofMillis(500))
                .thenAwait(ofSeconds(1))
                .expectNext(ofSeconds(1))
                .expectComplete()
                .verify(ofSeconds(10));
    }

    @Test
    void aChangeOfStateLandsOnTheFirstStepNotYetBooked() {
        Score<Integer> score = SCORE.layer("hats", s -> s > 0 ? "x*8" : "~");
        assertThat(Rehearsal.of(score, 0).until(370).set(1).until(700).millis("hat"))
                .containsExactly(500.0, 750.0);
        assertThat(Rehearsal.of(score, 0).until(390).set(1).until(700).millis("hat"))
                .containsExactly(750.0);
        assertThat(Rehearsal.of(score, 1).until(390).set(0).until(900).millis("hat"))
                .containsExactly(0.0, 250.0, 500.0);
    }

    @Test
    void swingMovesItsOwnLayerAndLeavesTripletsAlone() {
        Score<Integer> score =
                SCORE.layer("hats", Pattern.parse("x*16").swing(16)).layer("clicks", "x*12");
        Rehearsal<Integer> run = Rehearsal.of(score, 0).until(400);

        assertThat(run.millis("hat")).containsExactly(0.0, 166.67, 250.0, 416.67, 500.0);
        assertThat(run.millis("click")).containsExactly(0.0, 166.67, 333.33, 500.0);
    }

    @Test
    void theScoreSeesATicksChangesTogether() {
        record State(int lives, int danger) {}
        Set<State> seen = new LinkedHashSet<>();
        Score<State> score = Score.<State>in("c:minor").layer("hats", s -> {
            seen.add(s);
            return "x";
        });

        Rehearsal.of(score, new State(2, 0)).until(500).set(new State(1, 1)).until(1000);

        assertThat(seen).containsExactly(new State(2, 0), new State(1, 1));
    }

    @Test
    void aCycleIsOneBarInAnyMetre() {
        Tempo tempo = Tempo.of(120).metre(1, 7, 8).metre(2, 4, 4);
        Rehearsal<Integer> run = new Rehearsal<>(SCORE.layer("kicks", "x x"), 0, ClockSettings.of(tempo));
        assertThat(run.until(4000).millis("kick")).containsExactly(0.0, 1000.0, 2000.0, 2875.0, 3750.0);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 40, 200})
    void everyStepSoundsOnceHoweverTheTempoAndTheTextChange(int latency) {
        Score<Integer> score = SCORE.layer("hats", s -> s % 2 == 0 ? "x*7" : "x!7");
        Rehearsal<Integer> run =
                new Rehearsal<>(score, 0, ClockSettings.of(Tempo.of(133)).latency(ofMillis(latency)));
        Dice dice = Rng.seeded(latency).dice();
        for (int millis = 0; millis < 60_000; millis += dice.between(1, 300)) {
            run.until(millis).set(dice.between(0, 1));
            if (dice.chance(0.1)) {
                run.clock.changeTempo(dice.between(60, 240), ofMillis(dice.between(0, 1) * 700L));
            }
        }
        Tempo played = run.clock.tempo();
        List<Duration> sevenths = List.range(0, 10_000)
                .map(step -> played.timeOf(Fraction.of(4L * step, 7)))
                .takeWhile(time -> time.compareTo(run.clock.horizon()) < 0);

        assertThat(run.notes().map(Note::time)).hasSizeGreaterThan(150).containsExactlyElementsOf(sevenths);
    }

    @Test
    void aPatternComposedAfreshOnEveryTickPlaysAsAFixedOneDoes() {
        String text = "<x*32 [x*5 ~ x*3?] x/2>";
        ClockSettings settings = ClockSettings.of(Tempo.of(133).metre(2, 7, 8));
        Score<Integer> fixed = SCORE.layer("hats", Pattern.parse(text).rev());
        Score<Integer> afresh =
                SCORE.layerFrom("hats", s -> Layer.of(Pattern.parse(text).rev()));

        assertThat(new Rehearsal<>(afresh, 0, settings).until(20_000).notes())
                .hasSizeGreaterThan(100)
                .isEqualTo(new Rehearsal<>(fixed, 0, settings).until(20_000).notes());
    }

    @Test
    void chanceInALayerFallsAsInAWaveOfTheSameSeed() {
        ClockSettings settings = ClockSettings.of(Tempo.of(120)).seed(7);
        assertThat(new Rehearsal<>(SCORE.layer("hats", "x*16?"), 0, settings)
                        .until(1870)
                        .millis("hat"))
                .containsExactlyElementsOf(Pattern.parse("x*16?")
                        .onsets(Fraction.ZERO, Fraction.ONE, 7)
                        .map(onset -> 2000 * onset.begin().toDouble()));
    }

    @Test
    void overATrackOnlyHitsStayUnlessTheScoreKeepsItsLayers() {
        Hit<Void> shot = Hit.named("shot");
        Score<Integer> score = SCORE.layer("kicks", "x")
                .sections(s -> s, Transition.on("1m"))
                .section(0, s -> s.layer("hats", "x"))
                .sound(shot, () -> Note.of("zap"));

        assertThat(voices(score.overTrack(), shot)).containsExactly("zap");
        assertThat(voices(score.keepLayersOverTrack().overTrack(), shot)).containsExactly("hat", "kick", "zap");
    }

    private static Iterable<String> voices(Score<Integer> score, Hit<Void> hit) {
        return Rehearsal.of(score, 0)
                .until(100)
                .hit(hit, null)
                .until(200)
                .notes()
                .map(Note::voice);
    }
}
