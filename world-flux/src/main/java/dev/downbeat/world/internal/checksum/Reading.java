package dev.downbeat.world.internal.checksum;

import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** What a checksum finds when it opens a value. */
sealed interface Reading {
    /** The work of a sum is counted in steps: one for each value, or for this many numbers or letters. */
    int NUMBERS_A_STEP = 16;

    record Atom(long sum, int steps, boolean mutable) implements Reading {}

    /** An array of primitives. */
    record Numbers(long type, int length, IntToLongFunction bits) implements Reading {}

    /**
     * A value that is made of others.
     *
     * @param type what tells it from another value with the same parts
     * @param label the step of a path that leads to a part, given its place and the part; null if paths end here
     */
    record Composite(
            String type,
            Iterable<?> parts,
            boolean ordered,
            boolean mutable,
            @Nullable Label label) implements Reading {}

    record Unreadable(String why) implements Reading {}

    interface Label {
        String of(int place, @Nullable Object part);
    }
}
