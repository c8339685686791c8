package dev.downbeat.examples.lanes;

import dev.downbeat.streams.Rng;
import dev.downbeat.world.Entity;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Control;
import java.time.Duration;

/** Plays like a very good human: a little early or late on every note, and never far out. */
final class Bot {
    private static final int SLIP_MILLIS = 12;

    private Bot() {}

    static Iterable<Control> controls(World<State> world) {
        return world.all(Performance.NOTE)
                .distinctBy(note -> note.data().lane())
                .filter(note -> note.data().held() || isDue(note, world))
                .map(note -> note.data().lane().control);
    }

    /** A key that is still down from the last note must come up first. */
    private static boolean isDue(Entity<Gem> note, World<State> world) {
        // A press lands on the next tick, so it is aimed a tick early.
        long slip = Rng.seeded(note.id()).dice().between(-SLIP_MILLIS, SLIP_MILLIS) - 8L;
        Duration aim = world.tempo().timeOf(note.data().arrival()).plusMillis(slip);
        return world.time().compareTo(aim) >= 0
                && !world.input().down(note.data().lane().control);
    }
}
