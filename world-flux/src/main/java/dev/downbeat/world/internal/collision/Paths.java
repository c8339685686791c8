package dev.downbeat.world.internal.collision;

import dev.downbeat.world.Entity;
import dev.downbeat.world.Kind;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.internal.storage.Chunk;
import dev.downbeat.world.internal.storage.Column;
import dev.downbeat.world.internal.storage.Ids;
import dev.downbeat.world.internal.storage.Population;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The paths that a world's entities took on its tick, or on the last part of it.
 *
 * @param moved everyone just after moving, before any rule changed them
 * @param timeScale as it was while they moved
 * @param span the seconds that they cover, up to the tick
 * @param seen those who have been searched already on this tick, if any have
 */
public record Paths(
        Snapshot<?> world,
        Population moved,
        double timeScale,
        Kinematics kinematics,
        double span,
        @Nullable Population seen) {
    Paths ofEveryone() {
        return new Paths(world, moved, timeScale, kinematics, span, null);
    }

    /** Returns the time at which a share of the span had gone by. */
    long timeAt(double share) {
        return Math.max(0, world.context().time() - Math.round((1 - share) * span * 1e9));
    }

    /** Gives each body of a kind that has not been searched as it is now. */
    <D> void walkUnseen(Kind<D> kind, Consumer<Body> each) {
        Column<D> column = world.population().column(kind);
        Column<D> searched = seen == null ? null : seen.column(kind);
        if (searched == null) {
            walk(kind, null, each);
        } else if (column != null && column != searched) {
            forEachChanged(column, searched, entity -> {
                Entity<D> was = searched.find(Ids.of(entity));
                if (was == null || !Body.isAsItWas(entity, was)) {
                    visit(entity, moved.find(entity), seconds(kind), null, each);
                }
            });
        }
    }

    /** Gives each body of a kind, but may skip those that cannot touch anything in {@code near}. */
    <D> void walk(Kind<D> kind, @Nullable BoxIndex near, Consumer<Body> each) {
        Column<D> column = world.population().column(kind);
        if (column == null) {
            return;
        }
        Column<D> justMoved = moved.column(kind);
        double dt = seconds(kind);
        if (justMoved != null && justMoved.base() == column.base()) {
            for (Chunk<D> chunk : column.base().chunks()) {
                walk(chunk, column, dt, near, each);
            }
        }
        forEachChanged(column, justMoved, entity -> visit(entity, moved.find(entity), dt, near, each));
    }

    /** Gives all that may differ from an earlier column: only the edited, if both grew from the same rows. */
    private static <D> void forEachChanged(Column<D> column, @Nullable Column<D> earlier, Consumer<Entity<D>> each) {
        if (earlier != null && earlier.base() == column.base()) {
            column.forEachEdited(each);
        } else {
            Arrays.asList(column.entities()).forEach(each);
        }
    }

    /** Takes the rows that no rule has changed since they moved. */
    private <D> void walk(Chunk<D> chunk, Column<D> column, double dt, @Nullable BoxIndex near, Consumer<Body> each) {
        // The sieve goes by velocities, and a glide goes on while those are frozen.
        if (near == null || chunk.size() <= BoxIndex.FEW || isFrozen(column.kind)) {
            for (int row = 0; row < chunk.size(); row++) {
                visitUnedited(chunk.get(row), column, dt, near, each);
            }
            return;
        }
        Vec field = kinematics.canWrap(column.kind) ? world.context().size() : null;
        for (int from = 0; from < chunk.size(); from += Sieve.ROWS) {
            for (long kept = near.sift(chunk, from, dt, field); kept != 0; kept &= kept - 1) {
                visitUnedited(chunk.get(from + Long.numberOfTrailingZeros(kept)), column, dt, near, each);
            }
        }
    }

    private void visitUnedited(
            Entity<?> entity, Column<?> column, double dt, @Nullable BoxIndex near, Consumer<Body> each) {
        if (!column.isEdited(Ids.of(entity))) {
            visit(entity, entity, dt, near, each);
        }
    }

    /** One that a rule moved or brought back swept nothing, and a newcomer or a new glide only what made up for its lateness. */
    private void visit(
            Entity<?> entity, @Nullable Entity<?> was, double dt, @Nullable BoxIndex near, Consumer<Body> each) {
        double dx = 0;
        double dy = 0;
        boolean asMoved = was != null && was.x() == entity.x() && was.y() == entity.y();
        Vec glided = asMoved && dt > 0 ? null : kinematics.glided(entity, span, world.context());
        if (glided != null) {
            dx = glided.x();
            dy = glided.y();
        } else if (was == null && entity.id() >= moved.nextId()) {
            dx = entity.velocity().x() * entity.age();
            dy = entity.velocity().y() * entity.age();
        } else if (was != null && asMoved) {
            dx = was.velocity().x() * dt;
            dy = was.velocity().y() * dt;
        }
        double reach = entity.radius() + Math.abs(dx) + Math.abs(dy);
        Vec size = world.context().size();
        if (near == null
                || !Body.isInland(entity.x(), entity.y(), reach, size)
                || !near.isClear(entity.x(), entity.y(), reach)) {
            Body.withImages(entity, kinematics.wraps(entity), entity.radius(), dx, dy, size, each);
        }
    }

    private boolean isFrozen(Kind<?> kind) {
        return kinematics.seconds(kind, 1, timeScale) == 0;
    }

    private double seconds(Kind<?> kind) {
        return kinematics.seconds(kind, span, timeScale);
    }
}
