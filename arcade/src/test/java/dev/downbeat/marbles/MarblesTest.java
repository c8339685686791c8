package dev.downbeat.marbles;

import static dev.downbeat.world.input.Control.FIRE;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.downbeat.clock.Hit;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.Layer;
import dev.downbeat.music.Note;
import dev.downbeat.music.Score;
import dev.downbeat.streams.Fraction;
import dev.downbeat.world.Game;
import dev.downbeat.world.GameFailure;
import dev.downbeat.world.Kind;
import dev.downbeat.world.Rules;
import dev.downbeat.world.Topic;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reactor.test.StepVerifier;

class MarblesTest {
    private static final Hit<Void> SHOT = Hit.on("16n", "shot");
    private static final Hit<Integer> TONE = Hit.named("tone");
    private static final Topic<String> SAID = Topic.named("said");
    private static final Kind<String> ROCK = Kind.named("rock", "small").lifetime("4n");
    private static final Rules<Integer> GUN = Rules.<Integer>empty()
            .rule(
                    "fire",
                    on -> on.pressed(FIRE).transform(on.cooldown("4n")),
                    (world, press) -> world.hit(SHOT).state(shots -> shots + 1));
    private static final Marbles<Integer> TAPPED =
            Marbles.of(GUN).given(0).tempo(Tempo.of(110)).press(FIRE, "|-a-b--c---d-----|");

    @ParameterizedTest
    @ValueSource(doubles = {61, 120, 133.3, 200})
    void rulesArePlacedByTheirStampsAndHitsByTheirLinesAtAnyTempo(double bpm) {
        World<Integer> last = TAPPED.tempo(Tempo.of(bpm).ramp(Fraction.ONE, bpm + 30, ofSeconds(1)))
                .expect("fire", "|-a----c---d-----|")
                .expect(SHOT, "|-x----x---x-----|")
                .verify();
        assertThat(last.state()).isEqualTo(3);
    }

    @Test
    void aPressHasTheAimOfItsOwnStepWhicheverRowComesFirst() {
        Marbles.of(Rules.<Vec>empty()
                        .rule("fire", on -> on.pressed(FIRE), (world, press) -> world.state(old -> world.aim(old))))
                .given(Vec.ZERO)
                .tempo(Tempo.of(110))
                .press(FIRE, "|a--b-c--")
                .aim(Vec.of(0, -9), "|a----c--")
                .aim(Vec.of(-2, 0), "|---b----")
                .where('u', Vec.of(0, -1))
                .where('l', Vec.of(-1, 0))
                .expectState(aim -> aim, "|u--l-u--")
                .verify();
    }

    @Test
    void aLatencyMovesTheHitsAndNotTheRules() {
        TAPPED.latency(ofMillis(60))
                .expect("fire", "|-a----c---d-----|")
                .expect(SHOT, "|--x----x---x----|")
                .verify();
    }

    @Test
    void inputFollowsAChangeOfTempoThatTheGameMakes() {
        Marbles.of(GUN.start(world -> world.tempo(171, "1m")))
                .given(0)
                .step("4n")
                .press(FIRE, "|a--b|-c-d|")
                .expect("fire", "|a--b|-c-d|")
                .verify();
    }

    @Test
    void aFailureDrawsBothRowsInLineAndNamesTheFirstDifference() {
        assertThatThrownBy(TAPPED.expect("fire", "|-a-b--c---d-----|").expect(SHOT, "|-x----x---x-----|")::verify)
                .isInstanceOf(AssertionError.class)
                .hasMessage("""
                        rule "fire" first differs at bar 0, beat 0 and 3/4
                                    press fire  |-a-b--c---d-----|
                          rule "fire" expected  |-a-b--c---d-----|
                                      happened  |-a----c---d-----|
                                                    ^""");
    }

    @Test
    void anEventBetweenTwoStepsIsShownAndCanBeExpected() {
        Marbles<Integer> triplets = Marbles.of(Rules.<Integer>empty()
                        .rule("tick", on -> on.every("4t"), (world, beat) -> world.state(n -> n + 1)))
                .given(0)
                .step("4n");
        assertThatThrownBy(triplets.expect("tick", "|aaaa|")::verify)
                .hasMessageContainingAll(
                        "expected  |a    a a    a |", "happened  |(ax+)a+(ax+)a+|", "at bar 0, beat 0 and 2/3");
        triplets.expect("tick", "|(aa+)a+(aa+)a+|").verify();
    }

    @Test
    void anEventInThePreRollIsShownToo() {
        Marbles.of(Rules.<Integer>empty()
                        .rule("early", on -> on.ahead("x x"), (world, cue) -> world.hitAt(SHOT, cue.position())))
                .given(0)
                .step("4n")
                .latency(ofMillis(100))
                .expect("early", "|a<a+-a+|")
                .expect(SHOT, "|x-x-|")
                .verify();
    }

    @Test
    void lettersStandForValues() {
        Marbles<Integer> echo = Marbles.of(Rules.<Integer>empty()
                        .rule(
                                "echo",
                                on -> on.events(SAID),
                                (world, word) -> world.spawn(ROCK.with(word)).hit(TONE, word.length())))
                .given(0)
                .tempo(Tempo.of(97))
                .step("8n")
                .change("|-a------|", world -> world.emit(SAID, "big"))
                .change("|----b---|", world -> world.emit(SAID, "small"))
                .where('B', "big")
                .where('s', "small")
                .where('3', 3)
                .where('5', 5);
        echo.expect(SAID, "|-B--s---|")
                .expect("echo", "|-B--s---|")
                .expectSpawns(ROCK, "|-B--s---|")
                .expectDeaths(ROCK, "|---B--s-|")
                .expect(TONE, "|-3--5---|")
                .verify();
        assertThatThrownBy(echo.expect(SAID, "|-s--s---|")::verify)
                .hasMessageContainingAll("happened  |-B--s---|", ": big");
    }

    @Test
    void aWholeGamePlaysWithItsScore() {
        Score<Integer> score = Score.<Integer>in("c:major")
                .layer("drums", shots -> shots > 5 ? "kick snare" : "kick")
                .layer("tune", Layer.of("0 2").voice("lead").octave(4))
                .sound(SHOT, () -> Note.of("blip"));
        Marbles<Integer> game = Marbles.of(Game.of(0).bpm(110).and(GUN))
                .score(score)
                .given(5)
                .step("4n")
                .press(FIRE, "|---a|----|")
                .where('k', "kick")
                .where('s', "snare")
                .where('c', 60)
                .where('e', 64);
        game.expectNotes("drums", "|k---|k-s-|")
                .expectNotes("tune", "|c-e-|c-e-|")
                .verify();
        assertThatThrownBy(game.expectNotes("tune", "|c-c-|")::verify).hasMessageContaining("happened  |c-e-|c-e-|");
    }

    @Test
    void aHoldEndsOnTheStepAfterItsLetters() {
        Marbles.of(Rules.<Integer>empty()
                        .rule(
                                "change",
                                on -> on.down(Control.named("charge")).skip(1),
                                (world, down) -> world.state(n -> n + 1)))
                .given(0)
                .hold(Control.named("charge"), "-hhh--h--")
                .expect("change", "-d--u-du-")
                .verify();
    }

    @Test
    void aRuleWhoseResultsDifferIsNamed() {
        AtomicInteger hidden = new AtomicInteger();
        Marbles<Integer> leaky = Marbles.of(GUN.rule(
                        "leak", on -> on.at("0:2"), (world, time) -> world.state(n -> hidden.incrementAndGet())))
                .given(0);
        assertThatThrownBy(leaky.press(FIRE, "a").expect("leak", "--------x")::verify)
                .hasMessageStartingWith(
                        "rule \"leak\" gave different results on two runs of the same input, at 0:2: state is 1 in one and 2 in the other");
    }

    @Test
    void casesRunInParallelAndHandTheirWorldsToStepVerifier() {
        assertThat(IntStream.range(60, 100)
                        .parallel()
                        .map(bpm -> TAPPED.tempo(Tempo.of(bpm))
                                .expect("fire", "-a----c---d")
                                .verify()
                                .state()))
                .containsOnly(3);
        StepVerifier.create(TAPPED.worlds().map(World::state).distinctUntilChanged())
                .expectNext(0, 1, 2, 3)
                .verifyComplete();
    }

    @Test
    void aMistakeInACaseIsExplained() {
        assertThatThrownBy(() -> TAPPED.expect("fire", "-a_")).hasMessageContaining("cannot have '_' as character 3");
        assertThatThrownBy(() -> TAPPED.expect("fire", "-(a")).hasMessageContaining("not closed");
        assertThatThrownBy(() -> TAPPED.press(FIRE, "-(ab)")).hasMessageContaining("finer step");
        assertThatThrownBy(() -> TAPPED.expectNotes("drums", "x")).hasMessageContaining("need a score");
        assertThatThrownBy(TAPPED::verify).hasMessageContaining("expects nothing");
        assertThatThrownBy(Marbles.of(GUN).expect("fire", "-")::verify).hasMessageContaining("given(state)");
        assertThatThrownBy(TAPPED.change("-x", world -> world.timeScale(-1)).expect("fire", "-")::verify)
                .isInstanceOf(GameFailure.class);
    }
}
