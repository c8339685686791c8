package dev.downbeat.music.internal;

import java.time.Duration;

/** Sample frames, 48,000 to the second, and their times. */
public final class Frames {
    public static final int RATE = 48_000;

    /** Frames in a slice. Envelopes, sweeps and the limiter are worked out once a slice, and ramp in between. */
    public static final int SLICE = 64;

    private static final long NANOS = 1_000_000_000;

    private Frames() {}

    /** The frame nearest to a time. */
    public static long of(Duration time) {
        return time.getSeconds() * RATE + (time.getNano() * (long) RATE + NANOS / 2) / NANOS;
    }

    /** The time of a frame, to the nearest nanosecond. */
    public static Duration timeOf(long frame) {
        return Duration.ofSeconds(Math.floorDiv(frame, RATE), (Math.floorMod(frame, RATE) * NANOS + RATE / 2) / RATE);
    }

    /** The nanoseconds that some frames last. */
    public static long nanosOf(double frames) {
        return Math.round(frames * NANOS / RATE);
    }

    /** The number of whole slices nearest to some seconds, and at least one. */
    public static long slices(double seconds) {
        return Math.max(1, Math.round(seconds * RATE / SLICE));
    }

    /** What to multiply by each slice so as to fall by 60 dB in some seconds. */
    public static double fallPerSlice(double seconds) {
        return StrictMath.pow(0.001, 1.0 / slices(seconds));
    }
}
