package dev.downbeat.world;

import dev.downbeat.world.EntityTraits.Glide;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.internal.snapshot.TickContext;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Entities whose place follows the music, and not their velocity. */
final class Glides {
    private Glides() {}

    /** Starts a glide from its cause's stamp, and takes the entity as far as it has come by the tick. */
    static <D> Entity<D> begun(Entity<D> entity, Vec target, Tween tween, TickContext context, double pace) {
        Glide earlier = entity.traits().glide();
        Vec from = earlier == null ? entity.place() : placeAt(earlier, context.stamp(), context);
        Glide glide = new Glide(from, target, tween);
        Entity<D> gliding = entity.having(entity.traits().withGlide(glide));
        double late = (double) (context.time() - context.stamp()) / 1e9;
        Vec place = placeAt(glide, context.time(), context);
        return late > 0 ? gliding.at(from).movingTo(place, late * pace).at(place) : gliding;
    }

    /** Gives an entity the velocity that takes it to this tick's place, so that the move is swept. */
    static <D> Entity<D> steered(Entity<D> entity, Glide glide, double dt, TickContext context) {
        long lastTick = before(context.dt(), context);
        if (glide.tween().isOver(beatAt(lastTick, context))) {
            return halted(entity.at(glide.to()));
        }
        Vec place = placeAt(glide, context.time(), context);
        return dt == 0
                ? entity.at(place)
                : entity.at(placeAt(glide, lastTick, context)).movingTo(place, dt);
    }

    /** Ends a glide that is over by a cause's stamp, which would otherwise undo its effect on the next tick. */
    static <D> Entity<D> settled(Entity<D> entity, TickContext context) {
        Glide glide = entity.traits().glide();
        // A stamp is rounded to the nanosecond.
        return glide != null && glide.tween().isOver(beatAt(context.stamp() + 1, context))
                ? halted(entity.at(glide.to()))
                : entity;
    }

    static <D> Entity<D> halted(Entity<D> entity) {
        return entity.having(entity.traits().withGlide(null)).moving(Vec.ZERO);
    }

    /** Returns how far an entity has glided in the last seconds before the tick, or null if it is not gliding. */
    static @Nullable Vec travel(Entity<?> entity, double seconds, TickContext context) {
        Glide glide = entity.traits().glide();
        return glide == null
                ? null
                : placeAt(glide, context.time(), context).minus(placeAt(glide, before(seconds, context), context));
    }

    private static long before(double seconds, TickContext context) {
        return context.time() - Math.round(seconds * 1e9);
    }

    private static Vec placeAt(Glide glide, long time, TickContext context) {
        return glide.from().towards(glide.to(), glide.tween().progress(beatAt(time, context)));
    }

    private static double beatAt(long time, TickContext context) {
        return context.tempo().beatsAt(Duration.ofNanos(time));
    }
}
