package dev.downbeat.world.internal.collision;

import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.internal.storage.Chunk;
import java.util.Arrays;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the boxes that another box touches, however they are spread and whatever their sizes. Searches are sorted by
 * their reach into sizes, two to each power of two, and each size that is asked for often enough gets a grid that suits it.
 */
final class BoxIndex {
    /** So few boxes are quicker to try one by one, and so few searches do not repay a grid. */
    static final int FEW = 8;

    /** Reaches from about a millionth of a unit up have grids. Any above the last size tries every box. */
    private static final int FIRST_STEP = stepOf(0x1p-20);

    private static final int SIZES = 128;

    private final Boxes boxes;
    private final Sieve sieve;
    private final @Nullable HashGrid[] kept = new HashGrid[SIZES];
    private final @Nullable HashGrid[] ready = new HashGrid[SIZES + 1];
    private final int[] searches = new int[SIZES + 1];
    private final IntConsumer test = this::test;
    private int[] found = {};
    private int count;
    private int leastSize;
    private double west;
    private double north;
    private double east;
    private double south;

    BoxIndex(Boxes boxes) {
        this.boxes = boxes;
        sieve = new Sieve(boxes);
    }

    /** Takes the boxes as they are now. */
    void rebuild() {
        if (found.length < boxes.size()) {
            found = new int[2 * boxes.size()];
        }
        if (boxes.size() > FEW) {
            Arrays.fill(ready, null);
            Arrays.fill(searches, 0);
            leastSize = 0;
            leastSize = sizeOf(boxes.leastSpan() / 2);
        }
    }

    /** Returns a bit for each of a chunk's next {@link Sieve#ROWS} bodies that may touch a box. */
    long sift(Chunk<?> chunk, int from, double seconds, @Nullable Vec wrappingField) {
        double reach = sieve.take(chunk, from, seconds);
        return sieve.sift(gridOf(reach, chunk.size() - from), wrappingField);
    }

    /** Tells whether no box touches the square that reaches this far from a point. */
    boolean isClear(double x, double y, double reach) {
        return search(x, y, reach, x - reach, y - reach, x + reach, y + reach) == 0;
    }

    /** Returns how many boxes a body's touches; {@link #found} then starts with each of them, in no set order. */
    int search(Body body) {
        return search(body.x(), body.y(), body.reach(), body.left(), body.top(), body.right(), body.bottom());
    }

    int[] found() {
        return found;
    }

    private int search(double x, double y, double reach, double left, double top, double right, double bottom) {
        west = left;
        north = top;
        east = right;
        south = bottom;
        count = 0;
        HashGrid grid = gridOf(reach, 1);
        if (grid != null) {
            grid.candidates(x, y, test);
        } else {
            for (int box = 0; box < boxes.size(); box++) {
                test(box);
            }
        }
        return count;
    }

    private void test(int box) {
        if (boxes.gaps(box, west, north, east, south) >= 0) {
            found[count++] = box;
        }
    }

    private @Nullable HashGrid gridOf(double reach, int moreSearches) {
        if (boxes.size() <= FEW) {
            return null;
        }
        int size = sizeOf(reach);
        if (ready[size] == null && size < SIZES && (searches[size] += moreSearches) > FEW) {
            HashGrid grid = kept[size] == null ? new HashGrid(boxes) : kept[size];
            grid.rebuild(Double.longBitsToDouble((FIRST_STEP + size + 1L) << 51));
            kept[size] = grid;
            ready[size] = grid;
        }
        return ready[size];
    }

    /** A grid that is finer than the smallest box would rule out nothing more. */
    private int sizeOf(double reach) {
        return Math.min(SIZES, Math.max(leastSize, stepOf(reach) - FIRST_STEP));
    }

    /** A double's exponent and the first bit after it, which count the steps 1, 1.5, 2, 3, 4, 6 and so on. */
    private static int stepOf(double reach) {
        return (int) (Double.doubleToRawLongBits(Math.abs(reach)) >>> 51);
    }
}
