package dev.downbeat.clock.internal.tempo;

import java.util.function.IntPredicate;

final class Search {
    private Search() {}

    /** Returns the last index below {@code size} that has begun, or 0 if none has. */
    static int last(int size, IntPredicate begun) {
        int low = 0;
        int high = size - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (begun.test(middle)) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
}
