package dev.downbeat.world.internal.running;

import dev.downbeat.world.Entity;
import dev.downbeat.world.Kind;
import dev.downbeat.world.Topic;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.internal.storage.Column;
import dev.downbeat.world.internal.value.Seal;
import dev.downbeat.world.internal.value.Sums;
import java.util.ArrayDeque;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;
import reactor.util.context.Context;

/**
 * Ends a run whose state, entities' data or events are changed in place, which would rewrite earlier snapshots and go
 * unseen by scenes. It reads a few values a tick, and looks again only at those that have a part that could change.
 */
public final class InPlaceGuard {
    /** A test can afford to have the state and every entity's data checked on each tick, and asks with this context. */
    public static final Context THOROUGH = Context.of(InPlaceGuard.class, true);

    private static final int VALUES_A_TICK = 32;
    private static final int MOST_SAVED_UP = 20_000;
    private static final int MOST_WATCHED = 4096;
    private static final int TICKS_BETWEEN_SAMPLES = 16;

    private final Mover mover;
    private final Sums sums = new Sums(MOST_SAVED_UP);
    private final ArrayDeque<Seal> watched = new ArrayDeque<>();
    private @Nullable Object state;
    private @Nullable Seal stateSeal;
    private long allowed = MOST_SAVED_UP;
    private long nextSample = TICKS_BETWEEN_SAMPLES;
    private long samples;

    /** Apart from the others, so that their work costs those no time. Null unless the run is thorough. */
    private final @Nullable Sums thoroughSums;

    private final ArrayList<Seal> sinceLastTick = new ArrayList<>();

    InPlaceGuard(Mover mover, Context context) {
        this.mover = mover;
        thoroughSums = context.hasKey(InPlaceGuard.class) ? new Sums(MOST_SAVED_UP) : null;
    }

    /** Throws if the state is not as it was; and takes up the new one, if it has been replaced. */
    @SuppressWarnings("ReferenceEquality")
    void checkState(Object now) {
        if (stateSeal != null && stateSeal.canChange() && hasTime()) {
            check(stateSeal);
        }
        if (now != state && (state == null || hasTime())) {
            state = now;
            stateSeal = sums.seal("state", now);
        }
    }

    void watch(Entity<?> entity) {
        if (hasTime()) {
            sample(entity);
        }
    }

    void watch(Topic<?> topic, Object event) {
        if (hasTime()) {
            keep("an event of " + topic, event);
        }
    }

    void endTick(Snapshot<?> world) {
        allowed = Math.min(allowed + VALUES_A_TICK, sums.valuesRead() + MOST_SAVED_UP);
        long tick = world.context().tick();
        // By turns, so that neither can starve the other.
        if (tick % 2 == 0) {
            checkState(world.state());
        }
        // Before the checks, which may take all the time that is left.
        if (tick >= nextSample && hasTime()) {
            nextSample = tick + TICKS_BETWEEN_SAMPLES;
            for (Column<?> column : world.population().columns()) {
                sample(column.inTurn(samples));
            }
            samples++;
        }
        for (int left = watched.size(); left > 0 && hasTime(); left--) {
            check(watched.element());
            watched.add(watched.remove());
        }
        if (thoroughSums != null) {
            checkAll(world, thoroughSums);
        }
    }

    private void checkAll(Snapshot<?> world, Sums all) {
        sinceLastTick.forEach(InPlaceGuard::check);
        sinceLastTick.clear();
        sinceLastTick.add(all.seal("state", world.state()));
        for (Column<?> column : world.population().columns()) {
            String name = nameOfData(column.kind);
            for (Entity<?> entity : column.entities()) {
                Object data = mover.dataOf(entity);
                if (data != null) {
                    sinceLastTick.add(all.seal(name, data));
                }
            }
        }
    }

    private void sample(@Nullable Entity<?> entity) {
        Object data = entity == null ? null : mover.dataOf(entity);
        if (entity != null && data != null) {
            keep(nameOfData(entity.kind()), data);
        }
    }

    private void keep(String name, Object value) {
        Seal seal = sums.seal(name, value);
        if (seal.canChange()) {
            watched.add(seal);
            if (watched.size() > MOST_WATCHED) {
                watched.remove();
            }
        }
    }

    private static String nameOfData(Kind<?> kind) {
        return "a " + kind + "'s data";
    }

    private boolean hasTime() {
        return sums.valuesRead() < allowed;
    }

    private static void check(Seal seal) {
        seal.changedPart().forEach(path -> {
            throw new IllegalStateException(path + " was changed in place; make a changed copy instead, "
                    + "as records and Vavr's collections do, and mark a field that is only a cache as transient");
        });
    }
}
