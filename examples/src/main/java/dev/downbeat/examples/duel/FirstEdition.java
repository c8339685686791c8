package dev.downbeat.examples.duel;

import static dev.downbeat.world.input.Control.DOWN;
import static dev.downbeat.world.input.Control.FIRE;
import static dev.downbeat.world.input.Control.LEFT;
import static dev.downbeat.world.input.Control.RIGHT;
import static dev.downbeat.world.input.Control.UP;

import dev.downbeat.examples.duel.State.Stage;
import dev.downbeat.examples.earlier.OnTheTick;
import dev.downbeat.world.Game;
import dev.downbeat.world.Rules;
import io.vavr.collection.Array;

/** The duel on which release 1.1's replays play: today's normal fights, with other keys, no menus and no waiting. */
final class FirstEdition {
    private static final Keys KEYS = Keys.of(Array.of(UP, FIRE, LEFT, RIGHT), Array.of("I", "K", "J", "L"));

    private static final Rules<State> TITLE = Menus.CAST.rule(
            "begin",
            on -> on.pressed(FIRE),
            (world, press) -> world.state(state -> state.afresh(Stage.READY)).hit(Menus.CHOSEN));

    private static final Rules<State> RESULT = Rules.<State>empty()
            .rule(
                    "go on",
                    on -> Menus.heeded(on, on.pressed(FIRE)),
                    (world, press) -> world.state(state -> Stages.onward(state).setup(setup -> setup.taught(true)))
                            .hit(Menus.CHOSEN))
            .rule("leave", on -> Menus.heeded(on, on.pressed(UP)), (world, press) -> world.state(State::atTitle));

    static final Game<State> GAME = OnTheTick.edition(1, KEYS.listedIn(Duel.stage(), DOWN, DOWN.forPlayer(2)))
            .during(state -> state.stage() == Stage.TITLE, TITLE)
            .during(state -> state.stage() == Stage.READY, Stages.ready(Lesson.LAST_BAR - 1))
            .during(State::isFighting, Fight.rules(KEYS).and(Stages.OUTCOMES))
            .during(State::isOver, RESULT)
            .during(state -> state.stage() == Stage.ENDING, Stages.CURTAIN_CALL)
            .during(State::isFighting, Gestures.rules(KEYS));

    private FirstEdition() {}
}
