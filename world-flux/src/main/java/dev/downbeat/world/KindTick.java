package dev.downbeat.world;

import dev.downbeat.world.internal.snapshot.TickContext;
import dev.downbeat.world.internal.storage.Chunk;
import dev.downbeat.world.internal.storage.Rows;
import java.util.Collection;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * What one tick does to each entity of one kind.
 *
 * @param updates the kind's own, then those that rules have added
 * @param spent where to note those whose time is up
 */
record KindTick<D>(
        KindTick.@Nullable Chain<?, D> updates,
        Step.Chance chance,
        TickContext context,
        Edges edges,
        double dt,
        Collection<Entity<?>> spent) {
    /** An update, what it sees, and the updates after it. */
    record Chain<S, D>(
            BiFunction<Entity<D>, ? super Step<S>, Entity<D>> change,
            Step<S> step,
            @Nullable Chain<?, D> rest) {
        Entity<D> applyTo(Entity<D> entity) {
            Entity<D> changed = entity.replacedBy(change.apply(entity, step));
            return rest == null ? changed : rest.applyTo(changed);
        }
    }

    /** Fewer entities do not repay arrays, and nor do those that rules keep changing. */
    private static final int WORTH_COASTING = 24;

    private static final int QUIET_TICKS = 4;

    Chunk<D> next(Chunk<D> chunk) {
        Coasting<D> coasted = updates == null && chunk instanceof Coasting<D> coasting ? coasting.next(this) : null;
        if (coasted != null) {
            return coasted;
        }
        Entity<D>[] after = Rows.array(chunk.size());
        for (int row = 0; row < after.length; row++) {
            after[row] = noted(moved(updated(chunk.get(row))));
        }
        int quiet = updates == null && chunk instanceof Chunk.Listed<D> listed ? listed.quietTicks() + 1 : 0;
        if (quiet < QUIET_TICKS || after.length < WORTH_COASTING) {
            return new Chunk.Listed<>(after, Math.min(quiet, QUIET_TICKS));
        }
        coasted = Coasting.of(after, edges, context.size());
        return coasted == null ? new Chunk.Listed<>(after, 0) : coasted;
    }

    Entity<D> updated(Entity<D> entity) {
        chance.turnTo(entity);
        return updates == null ? entity : updates.applyTo(entity);
    }

    Entity<D> moved(Entity<D> entity) {
        Entity<D> timed = entity.timedFrom(context);
        EntityTraits.Glide glide = entity.traits().glide();
        Entity<D> steered = glide == null ? timed : Glides.steered(timed, glide, dt, context);
        return Movement.advance(
                steered, edges, dt, context.size().x(), context.size().y());
    }

    Entity<D> noted(Entity<D> entity) {
        if (Movement.isSpent(entity, edges, context)) {
            spent.add(entity);
        }
        return entity;
    }
}
