package dev.downbeat.world;

import dev.downbeat.world.geometry.Hitbox;
import dev.downbeat.world.geometry.Vec;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The parts of an entity that seldom change, kept aside so that the copy made on every tick stays small. */
record Traits<D>(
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

    Traits<D> withHitbox(Hitbox hitbox) {
        return new Traits<>(kind, hitbox, lifetime, spin, entered, glide);
    }

    Traits<D> withLifetime(double lifetime) {
        return new Traits<>(kind, hitbox, lifetime, spin, entered, glide);
    }

    Traits<D> withSpin(double spin) {
        return new Traits<>(kind, hitbox, lifetime, spin, entered, glide);
    }

    Traits<D> withGlide(@Nullable Glide glide) {
        return new Traits<>(kind, hitbox, lifetime, spin, entered, glide);
    }

    boolean wraps() {
        return entered && kind.edges() == Edges.WRAP;
    }
}
