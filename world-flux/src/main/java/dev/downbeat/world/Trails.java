package dev.downbeat.world;

import dev.downbeat.clock.NoteValue;
import dev.downbeat.world.internal.snapshot.Sparks;
import dev.downbeat.world.internal.storage.Column;
import io.vavr.Lazy;
import io.vavr.collection.Iterator;
import io.vavr.collection.Queue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.BiFunction;

/**
 * The sparks that entities have shed, tick by tick. They are no part of any world, and are worked out only when they are
 * first drawn, so the clock does no work for them.
 */
record Trails(Queue<Tick> ticks) {
    static final Trails NONE = new Trails(Queue.empty());

    /** A tick that has not been drawn holds its whole world, and is given up after this long. */
    private static final long PATIENCE = 4_000_000_000L;

    private record Tick(long time, Lazy<Shed> shed) {
        boolean isOver(long now) {
            return now >= (shed.isEvaluated() ? shed.get().until : time + PATIENCE);
        }
    }

    private record Shed(List<Sparks> sparks, long until) {}

    Trails with(World<?> world) {
        long now = world.context().time();
        Queue<Tick> left = ticks;
        while (!left.isEmpty() && left.head().isOver(now)) {
            left = left.tail();
        }
        for (Column<?> column : world.population().columns()) {
            if (column.kind.trail() != null && column.count() > 0) {
                return new Trails(left.enqueue(new Tick(now, Lazy.of(() -> shedIn(world)))));
            }
        }
        return new Trails(left);
    }

    Iterator<Sparks> burningAt(long nanos) {
        return ticks.iterator().flatMap(tick -> tick.shed.get().sparks).filter(sparks -> sparks.until() > nanos);
    }

    private static Shed shedIn(World<?> world) {
        ArrayList<Sparks> all = new ArrayList<>();
        for (Column<?> column : world.population().columns()) {
            try {
                shed(column, world, all);
            } catch (Throwable failure) {
                throw new GameFailure(
                        "the trail of kind \"" + column.kind + "\"", world.tempo(), world.time(), failure);
            }
        }
        return new Shed(all, all.stream().mapToLong(Sparks::until).max().orElse(0));
    }

    private static <D> void shed(Column<D> column, World<?> world, List<Sparks> all) {
        BiFunction<Entity<D>, World<?>, Burst> trail = column.kind.trail();
        if (trail == null) {
            return;
        }
        HashMap<NoteValue, Long> lengths = new HashMap<>();
        for (Entity<D> entity : column.entities()) {
            Burst burst = trail.apply(entity, world);
            burst.trail(
                    entity,
                    world,
                    lengths.computeIfAbsent(burst.length(), any -> burst.nanos(world.context())),
                    all::add);
        }
    }
}
