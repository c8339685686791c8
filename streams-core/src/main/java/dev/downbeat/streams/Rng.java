package dev.downbeat.streams;

import static dev.downbeat.streams.internal.Contents.parts;

import dev.downbeat.streams.internal.Contents;
import org.jspecify.annotations.Nullable;

/**
 * A place in a seeded random sequence, as an immutable value that can be kept in a game's state. Draw from it with
 * {@link #dice()}, and keep {@link Dice#snapshot()} to carry on later.
 *
 * <p>The generator is SplitMix64. The sequence for a seed, and for each fork, is part of the replay format and never
 * changes. It is not fit for secrets.
 */
public final class Rng {
    static {
        Contents.declare(Rng.class, it -> parts(it.state));
    }

    /** The odd number nearest to 2^64 over the golden ratio: what each draw adds to the state. */
    static final long STEP = 0x9E3779B97F4A7C15L;

    /** Keeps a fork's state apart from the numbers that its parent draws. */
    private static final long FORK = 0x646F776E62656174L;

    private final long state;

    private Rng(long state) {
        this.state = state;
    }

    /** Returns the start of a seed's sequence. {@code Rng.seeded(rng.state())} equals {@code rng}. */
    public static Rng seeded(long seed) {
        return new Rng(seed);
    }

    /** Returns an independent sequence for a purpose, such as {@code "map"}. The same name gives the same one. */
    public Rng fork(String name) {
        long key = ~(long) name.length();
        for (int i = 0; i < name.length(); i++) {
            key = mix(key + STEP + name.charAt(i));
        }
        return fork(key);
    }

    /** Returns an independent sequence for a number, such as a floor or an id. The same key gives the same one. */
    public Rng fork(long key) {
        return new Rng(forked(state, key));
    }

    /** Returns fresh dice that start here. Rolling them leaves this value as it is. */
    public Dice dice() {
        return new Dice(state);
    }

    /** Returns the whole state, to store or to hash. */
    public long state() {
        return state;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rng that && state == that.state;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(state);
    }

    @Override
    public String toString() {
        return "Rng(" + state + ")";
    }

    static long forked(long state, long key) {
        return mix(mix(state ^ FORK) + key * STEP);
    }

    /** Maps 64 random bits to a number from 0 up to, but not including, 1. */
    static double unit(long bits) {
        return (bits >>> 11) * 0x1.0p-53;
    }

    static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
