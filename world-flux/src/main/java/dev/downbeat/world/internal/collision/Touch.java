package dev.downbeat.world.internal.collision;

import dev.downbeat.world.Entity;
import dev.downbeat.world.geometry.Vec;

/** What a {@code Collision} tells of. */
public record Touch<A, B>(Entity<A> first, Entity<B> second, Vec normal, double depth, long nanos) {
    public Touch<B, A> flipped() {
        return new Touch<>(/* first= */ second, /* second= */ first, Vec.ZERO.minus(normal), depth, nanos);
    }
}
