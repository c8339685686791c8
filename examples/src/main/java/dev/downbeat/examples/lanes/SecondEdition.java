package dev.downbeat.examples.lanes;

import dev.downbeat.examples.earlier.OnTheTick;
import dev.downbeat.world.Game;
import dev.downbeat.world.Rules;
import dev.downbeat.world.kit.Phase;
import io.vavr.collection.Array;

/** The game on which release 1.1's replays play. Its song and its difficulty were rows among the other settings. */
final class SecondEdition {
    private static final Rules<State> ROWS = Rules.<State>empty()
            .rule(
                    "move",
                    on -> Lanes.steps(on, Lane.THIRD, Lane.SECOND),
                    (world, by) -> Lanes.inLobby(world, it -> it.moved(by, Array.of(Choice.Row.values()))))
            .rule(
                    "set",
                    on -> Lanes.steps(on, Lane.FIRST, Lane.FOURTH),
                    (world, by) -> Lanes.inLobby(world, it -> it.stepped(it.row(), by)));

    private SecondEdition() {}

    static Game<State> of(Game<State> today) {
        return OnTheTick.edition(
                2, today.without("move").without("set").during(state -> state.phase() == Phase.TITLE, ROWS));
    }
}
