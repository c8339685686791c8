package dev.downbeat.world.internal.collision;

import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.internal.storage.Chunk;
import org.jspecify.annotations.Nullable;

/**
 * Finds the few bodies that may touch a box, by the squares that they stay within. Each answer is a bit in a long: they are
 * unpredictable, so a branch on one, or a store to a place that depends on one, would stall the processor.
 */
final class Sieve {
    static final int ROWS = Long.SIZE;

    /** A square is a little larger than its body's reach, against rounding, and less so than a grid's padding. */
    private static final double MARGIN = 1.005;

    /** A body would be tried against too many boxes in the grid of one that is over this many times its size. */
    private static final double WIDEST_SPREAD = 8;

    private final Boxes boxes;
    private final double[] xs = new double[ROWS];
    private final double[] ys = new double[ROWS];
    private final double[] reaches = new double[ROWS];
    private final int[] entries = new int[ROWS];
    private int count;

    Sieve(Boxes boxes) {
        this.boxes = boxes;
    }

    /** Takes the next {@link #ROWS} rows of a chunk, and returns the reach of the grid that suits them. */
    double take(Chunk<?> chunk, int from, double seconds) {
        count = Math.min(ROWS, chunk.size() - from);
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            xs[i] = chunk.x(from + i);
            ys[i] = chunk.y(from + i);
            reaches[i] = MARGIN * chunk.reach(from + i, seconds);
            least = reaches[i] < least ? reaches[i] : least;
        }
        double most = least;
        for (int i = 0; i < count; i++) {
            most = reaches[i] > most && reaches[i] <= WIDEST_SPREAD * least ? reaches[i] : most;
        }
        return most;
    }

    /**
     * Returns a bit for each of the rows taken that may touch a box.
     *
     * @param grid of the boxes, if they have one
     * @param field if the bodies wrap round it, and so those at its edges must be kept
     */
    long sift(@Nullable HashGrid grid, @Nullable Vec field) {
        double most = grid == null ? Double.MAX_VALUE : grid.reach();
        long kept = 0;
        long doubtful = 0;
        for (int i = 0; i < count; i++) {
            double x = xs[i];
            double y = ys[i];
            double reach = reaches[i];
            if (reach > most || (field != null && !Body.isInland(x, y, reach, field))) {
                kept |= 1L << i;
            } else if (grid != null) {
                doubtful |= (long) grid.mayHold(x, y) << i;
            }
        }
        for (int box = 0; grid == null && box < boxes.size(); box++) {
            for (int i = 0; i < count; i++) {
                kept |= touching(i, box);
            }
        }
        for (HashGrid each = grid; each != null && doubtful != 0; each = each.coarser()) {
            kept |= touchingIn(each, doubtful);
        }
        return kept;
    }

    /** Each round takes every square one entry further along its bucket. */
    private long touchingIn(HashGrid grid, long squares) {
        long touching = 0;
        long open = squares;
        for (long rest = open; rest != 0; rest &= rest - 1) {
            int i = Long.numberOfTrailingZeros(rest);
            open ^= ending(i, grid.firstEntry(xs[i], ys[i]));
        }
        for (; open != 0; open &= ~touching) {
            for (long rest = open; rest != 0; rest &= rest - 1) {
                int i = Long.numberOfTrailingZeros(rest);
                touching |= touching(i, grid.box(entries[i]));
                open ^= ending(i, grid.entryAfter(entries[i]));
            }
        }
        return touching;
    }

    /** Moves a square on to an entry, and returns its bit if there is none. */
    private long ending(int i, int entry) {
        entries[i] = entry;
        return (long) (entry >>> 31) << i;
    }

    private long touching(int i, int box) {
        double reach = reaches[i];
        return ~boxes.gaps(box, xs[i] - reach, ys[i] - reach, xs[i] + reach, ys[i] + reach) >>> 63 << i;
    }
}
