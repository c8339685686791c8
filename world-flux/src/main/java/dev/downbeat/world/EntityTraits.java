package dev.downbeat.world;

import dev.downbeat.world.geometry.Hitbox;
import dev.downbeat.world.geometry.Vec;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The parts of an entity that seldom change, kept aside so that the copy made on every tick stays small. */
record EntityTraits<D>(
        Kind<D> kind,
        Hitbox hitbox,
        double lifetime,
        double spin,
        boolean entered,
        @Nullable Glide glide) {
    record Glide(Vec from, Vec to, Tween tween) {}

    static double lifetimeOf(Duration lifetime) {
        if (lifetime.isNegative()) {
            throw new IllegalArgumentException("a lifetime cannot be negative, and this is " + lifetime);
        }
        return (double) lifetime.toNanos() / 1e9;
    }

    EntityTraits<D> withHitbox(Hitbox hitbox) {
        return new EntityTraits<>(kind, hitbox, lifetime, spin, entered, glide);
    }

    EntityTraits<D> withLifetime(double lifetime) {
        return new EntityTraits<>(kind, hitbox, lifetime, spin, entered, glide);
    }

    EntityTraits<D> withSpin(double spin) {
        return new EntityTraits<>(kind, hitbox, lifetime, spin, entered, glide);
    }

    EntityTraits<D> withGlide(@Nullable Glide glide) {
        return new EntityTraits<>(kind, hitbox, lifetime, spin, entered, glide);
    }

    boolean wraps() {
        return entered && kind.edges() == Edges.WRAP;
    }
}
