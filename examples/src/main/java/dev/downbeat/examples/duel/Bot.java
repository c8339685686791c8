package dev.downbeat.examples.duel;

import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.Entity;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Control;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** A player whose timing is off by chance, with a standard deviation of so many milliseconds. */
record Bot(double errorMillis) {
    private static final double PRESS_SECONDS = 0.03;

    List<Control> play(World<State> world) {
        State state = world.state();
        if (!state.isFighting()) {
            return world.bar() % 1 > 0.9 ? List.of(Control.FIRE) : List.empty();
        }
        Seq<Move> moves = world.all(Fight.FLIGHT)
                .filter(flight -> isDue(world, flight))
                .map(flight -> flight.data().attack().move())
                .appendAll(world.all(Holds.HOLD).map(hold -> hold.data().move()));
        if (state.isFreeBar(world.bar()) && world.phase() < 0.1) {
            moves = moves.append(Move.ALL.get(((int) world.beat() + (int) world.bar() / 2) % Move.ALL.size()));
        }
        return moves.map(move -> move.control(1)).toList();
    }

    private boolean isDue(World<State> world, Entity<Fight.Flight> flight) {
        Dice dice = Rng.seeded(flight.id()).dice();
        // Three even rolls add up to nearly a bell curve, with a deviation of one.
        double error =
                (dice.between(-1.0, 1.0) + dice.between(-1.0, 1.0) + dice.between(-1.0, 1.0)) * errorMillis / 1e3;
        double since = (double) world.time()
                                .minus(world.tempo().timeOf(flight.data().lands()))
                                .toNanos()
                        / 1e9
                - error;
        return since >= 0 && since < PRESS_SECONDS;
    }
}
