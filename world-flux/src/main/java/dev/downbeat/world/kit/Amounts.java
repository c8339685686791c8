package dev.downbeat.world.kit;

import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import java.time.Duration;

/** The checks and the arithmetic of time that the kit's values share. */
final class Amounts {
    /** In seconds. Twelve ticks of 1/120 s must count as a tenth of a second, although their sum is a hair short. */
    static final double INSTANT = 1e-9;

    /**
     * Motion with no closed form is worked out in slices of a second. The usual tick rates divide this number, so they
     * all take the very same slices.
     */
    private static final int SLICES_PER_SECOND = 1_200;

    private static final double LONGEST_STEP = 3_600;

    private Amounts() {}

    static int slicesIn(double dt) {
        if (step(dt) > LONGEST_STEP) {
            throw new IllegalArgumentException(dt + " s is too long a step; the limit is an hour");
        }
        return dt == 0 ? 0 : Math.max(1, (int) Math.ceil((dt - INSTANT) * SLICES_PER_SECOND));
    }

    static double step(double dt) {
        return notNegative("a step in seconds", dt);
    }

    static double seconds(String name, Duration length) {
        return notNegative(name + " in seconds", (double) length.getSeconds() + length.getNano() / 1e9);
    }

    static double notNegative(String name, double value) {
        return checked(value >= 0, name, "0 or more and finite", value);
    }

    static double positive(String name, double value) {
        return checked(value > 0, name, "above 0 and finite", value);
    }

    static double finite(String name, double value) {
        return checked(true, name, "finite", value);
    }

    static Vec finite(String name, Vec value) {
        finite(name, value.x());
        finite(name, value.y());
        return value;
    }

    static Rect sized(String name, Rect rect) {
        finite(name + "'s place", Vec.of(rect.x(), rect.y()));
        positive(name + "'s width", rect.width());
        notNegative(name + "'s height", rect.height());
        return rect;
    }

    /** Limits a stick or a throttle to its travel. */
    static double axis(String name, double value) {
        return Math.max(-1, Math.min(1, finite(name, value)));
    }

    /** Returns a private record's text without its name. */
    static String fieldsOf(Record fields) {
        return fields.toString().substring(fields.getClass().getSimpleName().length());
    }

    private static double checked(boolean valid, String name, String rule, double value) {
        if (!valid || !Double.isFinite(value)) {
            throw new IllegalArgumentException(name + " must be " + rule + ", not " + value);
        }
        return value;
    }
}
