package dev.downbeat.examples.lanes;

import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.Entity;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Control;
import java.time.Duration;

/** Plays like a good human: a little early or late on every note, and now and then well out. */
final class Bot {
    private Bot() {}

    static Iterable<Control> controls(World<State> world) {
        return world.all(Lanes.NOTE)
                .filter(note -> note.data().error(world.time(), world).compareTo(slip(note)) >= 0)
                .map(note -> note.data().lane().control);
    }

    private static Duration slip(Entity<Gem> note) {
        Dice dice = Rng.seeded(note.id()).dice();
        int spread = dice.chance(0.1) ? 60 : 22;
        // A press lands on the next tick, so it is aimed half a tick early.
        return Duration.ofMillis(dice.between(-spread, spread) + dice.between(-spread, spread) - 4L);
    }
}
