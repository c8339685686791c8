package dev.downbeat.world;

import static dev.downbeat.world.input.Control.FIRE;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.replay.Playtest;
import io.vavr.collection.List;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AimTest {
    private static final Vec HERO = Vec.of(1000, 1000);
    private static final Vec UP = Vec.of(0, -1);
    private static final Game<Vec> GAME = Game.of(Vec.ZERO)
            .bpm(110)
            .size(800, 600)
            .start(world -> world.camera(HERO.plus(100, 0), 2))
            .rule("fire", on -> on.pressed(FIRE), (world, press) -> world.state(old -> world.aim(HERO)));

    /** One input every 100 ms. */
    private static Inputs inTurn(Input... inputs) {
        return Inputs.script(List.of(inputs).zipWithIndex((input, i) -> input.at(ofMillis(50 + 100L * i))));
    }

    @Test
    void theAimFollowsWhicheverMovedLastAndAStickThatSpringsBackKeepsIt() {
        Run<Vec> run = Run.of(
                GAME,
                inTurn(
                        Input.pointer(Vec.of(200, 400)),
                        Input.rightStick(1, Vec.of(0, -0.5)),
                        Input.rightStick(1, Vec.of(0.1, 0.05)),
                        Input.rightStick(1, Vec.ZERO),
                        Input.pointer(Vec.of(0, 300)),
                        Input.pointer(Vec.of(200, 300))));

        assertThat(List.range(0, 6).map(i -> run.after(100).aim(HERO)))
                .containsExactly(Vec.of(0, 1), UP, UP, UP, Vec.of(-1, 0), Vec.of(1, 0));
    }

    @Test
    void eachPlayerHasARightStickAndOnlyTheFirstHasThePointer() {
        World<Vec> world = Run.of(GAME, inTurn(Input.rightStick(2, Vec.of(0, -4)), Input.pointer(Vec.of(200, 400))))
                .after(200);

        assertThat(List.of(1, 2, 3).map(player -> world.aim(player, HERO)))
                .containsExactly(Vec.of(0, 1), UP, Vec.of(1, 0));
        assertThat(List.of(
                        world.input().rightStick(),
                        world.input().rightStick(2),
                        world.input().stick(2)))
                .containsExactly(Vec.ZERO, UP, Vec.ZERO);
    }

    @Test
    void aBotOrAScriptHasAimedByTheTimeThatItsPressIsHeard() {
        Game<Vec> game = GAME.bot(world -> List.of(FIRE), world -> Vec.of(0, -0.01));

        assertThat(Run.of(game, game.bot()).after(20).state()).isEqualTo(UP);
        assertThat(Run.of(game, Inputs.script().tap(FIRE, ofMillis(5)).aim(UP, ofMillis(5)))
                        .after(20)
                        .state())
                .isEqualTo(UP);
    }

    @Test
    void aPlaytestAims(@TempDir Path folder) {
        Playtest<Vec> test = Playtest.of(GAME).seeds(1).bars(8).saveIn(folder);

        assertThatThrownBy(test.invariant("never east", world -> world.state().x() < 0.5)::run)
                .hasMessageContaining("never east");
    }

    @Test
    void aCursorIsDrawnAtThePointerWhileItsSceneIsOnAndNoStickAims() {
        Game<Vec> game =
                GAME.during(aim -> aim.equals(Vec.ZERO), Rules.<Vec>empty().cursor(world -> Picture.dot()));
        Run<Vec> run = Run.of(game, inTurn(Input.pointer(Vec.of(7, 9)), Input.aim(UP), Input.press(FIRE)));
        List<World<Vec>> worlds = List.of(run.after(100), run.after(100), run.after(100));

        assertThat(worlds.map(world -> Screen.of(game).with(world).hasCursor())).containsExactly(true, true, false);
        assertThat(worlds.map(world -> Screen.of(game)
                        .with(world)
                        .picture()
                        .equals(Screen.of(GAME).with(world).picture())))
                .containsExactly(false, true, true);
    }
}
