package dev.downbeat.world;

import dev.downbeat.clock.internal.queue.Timeline;
import dev.downbeat.world.internal.snapshot.TickContext;

/** Moves entities along their paths, and deals with the field's edges. */
final class Movement {
    /** Ages are sums of ticks, so a lifetime of a whole number of ticks may fall a hair short. */
    private static final double AGE_ROUNDING = 1e-9;

    private Movement() {}

    static <D> Entity<D> advance(Entity<D> entity, Edges edges, double dt, double width, double height) {
        EntityTraits<D> traits = entity.traits();
        double x = entity.x() + entity.vx() * dt;
        double y = entity.y() + entity.vy() * dt;
        if (edges != Edges.WRAP) {
            return entity.moved(traits, x, y, dt);
        }
        if (traits.entered()) {
            return entity.moved(traits, wrap(x, width), wrap(y, height), dt);
        }
        double radius = entity.radius();
        if (isWithin(x, radius, width) && isWithin(y, radius, height)) {
            return entity.moved(traits.kind().entered(traits), x, y, dt);
        }
        return entity.moved(
                traits, comeRound(x, entity.vx(), radius, width), comeRound(y, entity.vy(), radius, height), dt);
    }

    static boolean isSpent(Entity<?> entity, Edges edges, TickContext context) {
        return isOldOrGone(entity, edges, context.size().x(), context.size().y()) || hasPlayedOut(entity, context);
    }

    static boolean isOld(Entity<?> entity, TickContext context) {
        return isOverdue(entity.age(), entity.traits().lifetime()) || hasPlayedOut(entity, context);
    }

    private static boolean hasPlayedOut(Entity<?> entity, TickContext context) {
        EntityTraits.MusicalLife life = entity.traits().life();
        return life != null && life.endNanos(context.tempo()) <= context.time();
    }

    /** {@link #isSpent} for an entity with no musical life. It is small enough to be inlined in {@link FastLoop}. */
    static boolean isOldOrGone(Entity<?> entity, Edges edges, double width, double height) {
        return isOverdue(entity.age(), entity.traits().lifetime())
                || (edges == Edges.KILL
                        && (hasLeft(entity.x(), entity.vx(), entity.radius(), width)
                                || hasLeft(entity.y(), entity.vy(), entity.radius(), height)));
    }

    /** The time within the tick at which a spent entity's life ran out. */
    static long spentAt(Entity<?> entity, TickContext context, double timeScale) {
        EntityTraits.MusicalLife life = entity.traits().life();
        double seconds = life == null
                ? Math.max(0, overdue(entity)) / entity.kind().scale(1, timeScale)
                : (double) Math.max(0, context.time() - life.endNanos(context.tempo())) / 1e9;
        return context.time() - Math.round(Math.min(seconds, context.dt()) * 1e9);
    }

    /** The time within the tick at which an entity left the field, or else never. */
    static long leftAt(Entity<?> entity, TickContext context, double timeScale) {
        double across = timeOutside(
                entity.x(), entity.vx(), entity.radius(), context.size().x());
        double down = timeOutside(
                entity.y(), entity.vy(), entity.radius(), context.size().y());
        double seconds = Math.max(across, down) / entity.kind().scale(1, timeScale);
        return seconds > 0 ? context.time() - Math.round(Math.min(seconds, context.dt()) * 1e9) : Timeline.NEVER;
    }

    private static double timeOutside(double at, double speed, double radius, double extent) {
        return speed != 0 && hasLeft(at, speed, radius, extent)
                ? (at - (speed < 0 ? -radius : extent + radius)) / speed
                : 0;
    }

    static boolean isOverdue(double age, double lifetime) {
        return age - lifetime >= -AGE_ROUNDING;
    }

    /** The seconds by which an entity has outlived its lifetime; negative while it has not. */
    private static double overdue(Entity<?> entity) {
        return entity.age() - entity.traits().lifetime();
    }

    static double wrap(double at, double extent) {
        return at >= 0 && at < extent ? at : at - extent * Math.floor(at / extent);
    }

    /** A body as large as the field can never be wholly inside it, so its centre has to do. */
    private static boolean isWithin(double at, double radius, double extent) {
        double margin = 2 * radius < extent ? radius : 0;
        return at >= margin && at <= extent - margin;
    }

    /** One that misses the field on its way in would be lost for good, so it tries again from the far side. */
    private static double comeRound(double at, double speed, double radius, double extent) {
        if (speed != 0 && hasLeft(at, speed, radius, extent)) {
            return at < 0 ? extent + radius : -radius;
        }
        return at;
    }

    private static boolean hasLeft(double at, double speed, double radius, double extent) {
        return (at < -radius && speed <= 0) || (at > extent + radius && speed >= 0);
    }
}
