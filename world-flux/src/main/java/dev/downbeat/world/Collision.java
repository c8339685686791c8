package dev.downbeat.world;

import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.internal.collision.Touch;
import java.time.Duration;

/**
 * Two entities in contact. Each is as it is now, but placed where it was at the moment of impact.
 *
 * @param <A> the first one's data
 * @param <B> the second one's data
 */
public final class Collision<A, B> {
    private final Entity<A> first;
    private final Entity<B> second;
    private final Vec normal;
    private final double depth;
    private final long nanos;

    Collision(Touch<A, B> touch) {
        this(touch.first(), touch.second(), touch.normal(), touch.depth(), touch.nanos());
    }

    private Collision(Entity<A> first, Entity<B> second, Vec normal, double depth, long nanos) {
        this.first = first;
        this.second = second;
        this.normal = normal;
        this.depth = depth;
        this.nanos = nanos;
    }

    /** Returns the entity of the first kind that was asked for. */
    public Entity<A> first() {
        return first;
    }

    /** Returns the entity of the second kind that was asked for. */
    public Entity<B> second() {
        return second;
    }

    /** Returns the unit vector out of the second one's surface, towards the first. */
    public Vec normal() {
        return normal;
    }

    /** Returns how far the first must move along the {@link #normal} to be clear of the second: 0 if they have only just met. */
    public double depth() {
        return depth;
    }

    /** Returns the game time of impact, within the tick. */
    public Duration time() {
        return Duration.ofNanos(nanos);
    }

    Collision<B, A> flipped() {
        return new Collision<>(new Touch<>(first, second, normal, depth, nanos).flipped());
    }

    @Override
    public String toString() {
        return first + " hit " + second;
    }
}
