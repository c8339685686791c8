package dev.downbeat.streams.internal;

/** The arithmetic of SplitMix64, which seeded chance and patterns share. Replays depend on its results. */
public final class SplitMix {
    /** The odd number nearest to 2^64 over the golden ratio: what each draw adds to the state. */
    public static final long STEP = 0x9E3779B97F4A7C15L;

    /** Keeps a fork's state apart from the numbers that its parent draws. */
    private static final long FORK = 0x646F776E62656174L;

    private SplitMix() {}

    public static long forked(long state, long key) {
        return mix(mix(state ^ FORK) + key * STEP);
    }

    /** Maps 64 random bits to a number from 0 up to, but not including, 1. */
    public static double unit(long bits) {
        return (bits >>> 11) * 0x1.0p-53;
    }

    public static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
