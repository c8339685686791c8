package dev.downbeat.world.internal.snapshot;

import dev.downbeat.world.Walls;
import dev.downbeat.world.geometry.Vec;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** What rules set for the whole world: its speed, its camera, its walls, the effects that fade by themselves, and the saved profile. */
public record Feel(
        double timeScale,
        @Nullable Vec camera,
        double zoom,
        Fading pulse,
        Fading flash,
        Fading shake,
        List<Sparks> sparks,
        @Nullable String profile,
        Walls walls) {
    public static final Feel STILL = new Feel(
            1,
            null,
            1,
            new Fading(0, 0, 0.16),
            new Fading(0, 0, 0.08),
            new Fading(0, 0, 0.14),
            List.empty(),
            null,
            Walls.NONE);

    /** An amount that has fallen by a factor of e every {@code seconds} since {@code from}. */
    public record Fading(double amount, long from, double seconds) {
        public double at(long nanos) {
            double fades = (double) Math.max(0, nanos - from) / 1e9 / seconds;
            return amount == 0 || fades > 6 ? 0 : amount * StrictMath.exp(-fades);
        }

        Fading struck(double newAmount, long nanos) {
            if (!(newAmount >= 0 && newAmount < Double.POSITIVE_INFINITY)) {
                throw new IllegalArgumentException(newAmount + " is not an amount; try 0 to 1");
            }
            return newAmount < at(nanos) ? this : new Fading(newAmount, nanos, seconds);
        }
    }

    public Feel withTimeScale(double timeScale) {
        return new Feel(timeScale, camera, zoom, pulse, flash, shake, sparks, profile, walls);
    }

    public Feel withCamera(Vec camera, double zoom) {
        return new Feel(timeScale, camera, zoom, pulse, flash, shake, sparks, profile, walls);
    }

    public Feel withWalls(Walls walls) {
        return new Feel(timeScale, camera, zoom, pulse, flash, shake, sparks, profile, walls);
    }

    public Feel pulsed(double amount, long nanos) {
        return new Feel(timeScale, camera, zoom, pulse.struck(amount, nanos), flash, shake, sparks, profile, walls);
    }

    public Feel flashed(double amount, long nanos) {
        return new Feel(timeScale, camera, zoom, pulse, flash.struck(amount, nanos), shake, sparks, profile, walls);
    }

    public Feel shaken(double amount, long nanos) {
        return new Feel(timeScale, camera, zoom, pulse, flash, shake.struck(amount, nanos), sparks, profile, walls);
    }

    /** This, with the speed, the camera and the walls of an earlier one. What fades or was saved does not go back. */
    public Feel backTo(Feel earlier) {
        return new Feel(
                earlier.timeScale, earlier.camera, earlier.zoom, pulse, flash, shake, sparks, profile, earlier.walls);
    }

    public Feel withProfile(@Nullable String text) {
        return new Feel(timeScale, camera, zoom, pulse, flash, shake, sparks, text, walls);
    }

    public Feel withSparks(List<Sparks> sparks) {
        return new Feel(timeScale, camera, zoom, pulse, flash, shake, sparks, profile, walls);
    }

    public Feel withoutSparksOver(long nanos) {
        for (List<Sparks> rest = sparks; !rest.isEmpty(); rest = rest.tail()) {
            if (rest.head().until() <= nanos) {
                return withSparks(sparks.filter(burning -> burning.until() > nanos));
            }
        }
        return this;
    }
}
