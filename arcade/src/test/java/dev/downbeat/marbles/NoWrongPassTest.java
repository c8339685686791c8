package dev.downbeat.marbles;

import static dev.downbeat.world.input.Control.FIRE;
import static dev.downbeat.world.input.Control.UP;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.downbeat.clock.Hit;
import dev.downbeat.music.Score;
import dev.downbeat.music.Transition;
import dev.downbeat.world.Game;
import dev.downbeat.world.GameFailure;
import dev.downbeat.world.Kind;
import dev.downbeat.world.Rules;
import dev.downbeat.world.Topic;
import dev.downbeat.world.World;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class NoWrongPassTest {
    private static final Hit<Void> SHOT = Hit.on("16n", "shot");
    private static final Topic<Integer> FIRED = Topic.named("fired");
    private static final Game<Integer> GAME = Game.of(0)
            .bpm(110)
            .rule(
                    "fire",
                    on -> on.pressed(FIRE).map(press -> 7),
                    (world, seven) -> world.hit(SHOT).emit(FIRED, seven).state(count -> count + 1))
            .during(
                    count -> count > 99,
                    Rules.<Integer>empty().rule("boss", on -> on.beats(), (world, beat) -> world.pulse(1)));
    private static final Marbles<Integer> TWO_SHOTS = Marbles.of(GAME).press(FIRE, "a-b-");

    @Test
    void aWholeGameMustListItsControls() {
        Rules<Integer> jump =
                Rules.<Integer>empty().rule("jump", on -> on.pressed(UP), (world, press) -> world.flash(1));

        Marbles.of(jump).given(0).press(UP, "-a").expect("jump", "-a").verify();
        assertThatThrownBy(Marbles.of(GAME.and(jump)).press(UP, "-a").expect("jump", "-a")::verify)
                .isInstanceOf(GameFailure.class)
                .hasMessageContaining("\"up\" is not among the game's controls");
    }

    @Test
    void aSilentRowMustNameSomethingThatIsThere() {
        Marbles<Integer> scored = Marbles.of(GAME)
                .score(Score.<Integer>in("c:minor")
                        .sections(count -> count > 99, Transition.on("1m"))
                        .section(false, music -> music.layer("drums", "kick*4"))
                        .section(true, music -> music.layer("lead", "0")));

        TWO_SHOTS.expect("boss", "----").expect(Topic.named("other"), "----").verify();
        scored.expectNotes("lead", "----").verify();
        assertThatThrownBy(TWO_SHOTS.expect("fier", "----")::verify)
                .hasMessage("there is no rule \"fier\"; try \"fire\", \"boss\"");
        assertThatThrownBy(() -> scored.expectNotes("drum", "----"))
                .hasMessage("there is no layer \"drum\"; try \"drums\", \"lead\"");
        assertThatThrownBy(TWO_SHOTS.expect(Topic.named("fired"), "----")::verify)
                .hasMessageContaining("another topic that is named \"fired\"");
    }

    @Test
    void aLetterWithAValueIsAlwaysCompared() {
        TWO_SHOTS.where('s', 7).expect("fire", "s-s-").verify();
        Marbles.of(GAME.rule("cue", on -> on.loop("rock"), (world, cue) -> world.pulse(1)))
                .where('r', "rock")
                .expect("cue", "r-")
                .verify();
        assertThatThrownBy(TWO_SHOTS.where('s', 999).expect("fire", "s-s-")::verify)
                .hasMessageContaining("beat 0: 7");
        assertThatThrownBy(TWO_SHOTS.where('s', 7).expect(SHOT, "s-s-")::verify).isInstanceOf(AssertionError.class);
    }

    @Test
    void rowsMustAgreeOnTheirDividers() {
        Marbles<Integer> game = Marbles.of(GAME);

        game.press(FIRE, "|a---|a|").expect("fire", "|a---|a---|----|").verify();
        assertThatThrownBy(game.press(FIRE, "|a---|a-------|").expect("fire", "|a---a---|----|")::verify)
                .hasMessage("the row of press fire has a | after 4 steps, and that of rule \"fire\" has none there");
        assertThatThrownBy(game.press(FIRE, "|a--|a---|").expect("fire", "|a--|a---|")::verify)
                .hasMessageContaining("between beats");
    }

    @Test
    void anEqualStateIsNoChange() {
        Marbles.of(Game.of(List.of(1000))
                        .rule("same", on -> on.beats(), (world, beat) -> world.state(old -> List.of(1000))))
                .expect("same", "-----")
                .verify();
        assertThat(Game.of(1000)
                        .rule("same", on -> on.beats(), (world, beat) -> world.state(old -> old + 0))
                        .play(dev.downbeat.world.Inputs.script(), "1m")
                        .flatMapIterable(World::happenings)
                        .collectList()
                        .block())
                .isEmpty();
    }

    @Test
    void theLastWorldHasAllThatWasConfirmedAndNothingAfterIt() {
        World<Integer> last = Marbles.of(Game.of(0)
                        .rule(
                                "just in",
                                on -> on.after(ofMillis(495)),
                                (world, time) -> world.state(count -> count + 1))
                        .rule("just out", on -> on.at("0:1"), (world, time) -> world.state(count -> count + 10)))
                .step("4n")
                .expect("just in", "x+")
                .verify();

        assertThat(last.state()).isEqualTo(1);
    }

    @Test
    void theTestsStartComesAfterThoseOfTheScenes() {
        Kind<Void> foe = Kind.named("foe");
        Rules<Integer> level = Rules.<Integer>empty()
                .start(world -> world.clear().spawn(foe.at(1, 1)).state(old -> 1));
        World<Integer> last = Marbles.of(Game.of(0)
                        .during(count -> count > 0, Rules.<Integer>empty().during(count -> true, level)))
                .given(5)
                .start(world -> world.clear().spawn(foe.at(99, 99)))
                .expectDeaths(foe, "--")
                .verify();

        assertThat(last.all(foe)).singleElement().matches(it -> it.x() == 99);
        assertThat(last.state()).isEqualTo(5);
    }

    @Test
    void aRowCanFollowAValueOfTheState() {
        TWO_SHOTS
                .given(3)
                .expectState(count -> count, "4-5-")
                .where('t', true)
                .expectState(count -> count > 4, "--t-")
                .verify();
        assertThatThrownBy(TWO_SHOTS.expectState(count -> count, "1-3-")::verify)
                .hasMessageContaining("happened  |1-2-");
    }

    @Test
    void aCaseTakesASeedAndATickRate() {
        Marbles<Integer> dice = Marbles.of(Game.of(0)
                        .rule(
                                "roll",
                                on -> on.ticks(),
                                (world, tick) ->
                                        world.roll((next, rolled) -> next.state(old -> rolled.between(1, 1_000_000)))))
                .tickRate(16)
                .step("32n")
                .expect("roll", "xxxx");

        assertThat(dice.seed(1).verify().state())
                .isEqualTo(dice.seed(1).verify().state())
                .isNotEqualTo(dice.seed(2).verify().state());
    }

    @Test
    void aLetterWithAValueMustBeExpected() {
        Marbles<Integer> shared = TWO_SHOTS.where('s', 7).where('t', 8);

        shared.expect("fire", "s-x-").expectState(count -> count, "1-2-").verify();
        for (Marbles<Integer> slip : List.of(
                TWO_SHOTS.where('t', 99).expect("fire", "a-a-"),
                TWO_SHOTS.where('t', 99).expect("fire", "x-x-"),
                shared.expect("fire", "s-r-"))) {
            assertThatThrownBy(slip::verify).hasMessageStartingWith("'t' is given a value, but is in no expected row");
        }
        assertThatThrownBy(TWO_SHOTS.where('b', 99).expect("fire", "a-a-")::verify)
                .hasMessageStartingWith("'b'");
    }

    private static void assertCrashes(Game<Integer> game, String why) {
        assertThatThrownBy(Marbles.of(game).press(FIRE, "-a-b-").expect("fire", "-a-b-")::verify)
                .isInstanceOf(GameFailure.class)
                .hasMessageContaining(why);
    }

    @Test
    void drawingCodeThatThrowsFailsTheCase() {
        Kind<Integer> rock = Kind.named("rock", 0).draw(it -> Picture.circle(10 / (it.data() - 7) + 20));
        Rules<Integer> hud = Rules.<Integer>empty().hud(world -> Picture.text("" + 1 / (world.state() - 1), 20));

        assertCrashes(GAME.during(count -> count == 1, hud), "the HUD");
        assertCrashes(
                GAME.start(world -> world.spawn(rock.at(1, 1))).update(rock, (it, step) -> it.with(it.data() + 1)),
                "drawing kind \"rock\"");
    }

    @Test
    void soDoesAChangeInPlaceToAnyEntity() {
        Kind<int[]> box = Kind.named("box", new int[1]);
        Game<Integer> game = GAME.start(world -> world.spawn(List.fill(50, box.at(1, 1))))
                .rule("give", on -> on.after("16n"), (world, time) -> world.update(box, it -> it.with(new int[1])))
                .rule("meddle", on -> on.after("8n"), (world, time) -> {
                    world.all(box).last().data()[0]++;
                    return world;
                });

        assertCrashes(game, "a box's data was changed in place");
    }
}
