package dev.downbeat.world;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Where some coasting entities are, along one axis.
 *
 * @param nearEdge the only rows that can reach an edge in the next {@code watched} seconds
 */
@SuppressWarnings("ArrayRecordComponent")
record Places(double[] at, int[] nearEdge, double watched) {
    /** Longer would look at everyone less often, and at more of them on each tick. */
    private static final int TICKS_WATCHED = 32;

    Places(double[] at) {
        this(at, new int[0], -1);
    }

    /** Returns these a tick later, and wrapped; or null if one has left a field that kills. */
    @Nullable
    Places next(double[] speeds, double dt, double extent, Edges edges) {
        double[] next = advanced(at, speeds, dt);
        if (edges == Edges.FREE) {
            return new Places(next, nearEdge, watched);
        }
        double seconds = watched < dt ? TICKS_WATCHED * dt : watched;
        int[] rows = watched < dt ? nearEdgeIn(seconds, speeds, extent) : nearEdge;
        for (int row : rows) {
            if (!isInside(next[row], extent)) {
                if (edges == Edges.KILL) {
                    return null;
                }
                next[row] = Movement.wrap(next[row], extent);
            }
        }
        return new Places(next, rows, seconds - dt);
    }

    static double[] advanced(double[] values, double[] rates, double dt) {
        double[] next = new double[values.length];
        for (int row = 0; row < next.length; row++) {
            next[row] = values[row] + rates[row] * dt;
        }
        return next;
    }

    static boolean isInside(double at, double extent) {
        return at >= 0 && at < extent;
    }

    /** Rounding can at most double a step, so three times the way is safe. */
    private int[] nearEdgeIn(double seconds, double[] speeds, double extent) {
        int[] rows = new int[at.length];
        int count = 0;
        for (int row = 0; row < at.length; row++) {
            if (!isInside(at[row], extent) || !isInside(at[row] + 3 * seconds * speeds[row], extent)) {
                rows[count++] = row;
            }
        }
        return Arrays.copyOf(rows, count);
    }
}
