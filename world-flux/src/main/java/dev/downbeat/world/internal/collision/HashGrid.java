package dev.downbeat.world.internal.collision;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An endless grid of boxes, for searches up to one reach. Its cells are hashed into a table, so its cost depends on how
 * many boxes there are and not on where they are. Each box is filed in every cell that is within reach of it, so a
 * search reads only the cell that it is centred in.
 */
final class HashGrid {
    /** A box that is this many cells across would be filed in too many, so it goes to a coarser grid. */
    private static final int MOST_CELLS_ACROSS = 3;

    private static final int BUCKETS_PER_BOX = 8;

    private final Boxes boxes;

    /** Thirty-two bits a bucket. Most searches find nothing, and one bit of this small array tells them so. */
    private int[] occupied = {};

    /** The newest entry of each bucket, or -1. */
    private int[] heads = {};

    /** Pairs of a box and the entry before it in its bucket, or -1. */
    private int[] entries = new int[64];

    private int[] tooLarge = {};
    private int used;
    private int shift;
    private double reach;
    private double perCell;
    private @Nullable HashGrid coarser;

    HashGrid(Boxes boxes) {
        this.boxes = boxes;
    }

    /** Files all the boxes as they are now. */
    void rebuild(double reach) {
        rebuild(reach, null, boxes.size());
    }

    /** Gives 0 if it is certain that no box is within reach of a point, across or down, and otherwise 1. */
    int mayHold(double x, double y) {
        int spot = spot(cell(x), cell(y));
        return (occupied[spot >>> 5] >>> spot & 1) | (coarser == null ? 0 : coarser.mayHold(x, y));
    }

    double reach() {
        return reach;
    }

    /** The grid of the boxes that are too large for this one, if there are any. */
    @Nullable
    HashGrid coarser() {
        return coarser;
    }

    /** Returns the first of the entries of a point's bucket, or -1. */
    int firstEntry(double x, double y) {
        return heads[spot(cell(x), cell(y)) >>> 5];
    }

    int entryAfter(int entry) {
        return entries[entry + 1];
    }

    int box(int entry) {
        return entries[entry];
    }

    /** Gives each box that is within reach of a point once, and some that are not. */
    void candidates(double x, double y, IntConsumer each) {
        int last = -1;
        for (int entry = firstEntry(x, y); entry >= 0; entry = entryAfter(entry)) {
            // Two of a box's cells may share a bucket.
            if (box(entry) != last) {
                last = box(entry);
                each.accept(last);
            }
        }
        if (coarser != null) {
            coarser.candidates(x, y, each);
        }
    }

    private void rebuild(double reach, int @Nullable [] chosen, int count) {
        clear(count);
        this.reach = reach;
        perCell = 0.5 / reach;
        double widest = MOST_CELLS_ACROSS * 2 * reach;
        double narrowestLeft = Double.POSITIVE_INFINITY;
        int left = 0;
        for (int i = 0; i < count; i++) {
            int box = chosen == null ? i : chosen[i];
            if (boxes.span(box) > widest) {
                tooLarge[left++] = box;
                narrowestLeft = Math.min(narrowestLeft, boxes.span(box));
            } else {
                // A little more than the reach, against rounding.
                file(box, 1.01 * reach);
            }
        }
        if (left == 0) {
            coarser = null;
        } else {
            coarser = coarser == null ? new HashGrid(boxes) : coarser;
            coarser.rebuild(narrowestLeft / 2, tooLarge, left);
        }
    }

    private void clear(int count) {
        int buckets = Integer.highestOneBit(2 * BUCKETS_PER_BOX * count - 1);
        if (occupied.length < buckets) {
            occupied = new int[buckets];
            heads = new int[buckets];
            tooLarge = new int[buckets / BUCKETS_PER_BOX];
        }
        Arrays.fill(occupied, 0, buckets, 0);
        Arrays.fill(heads, 0, buckets, -1);
        shift = Long.SIZE - Integer.numberOfTrailingZeros(buckets) - 5;
        used = 0;
    }

    private void file(int box, double padding) {
        long column = cell(boxes.left(box) - padding);
        long row = cell(boxes.top(box) - padding);
        int across = (int) (cell(boxes.right(box) + padding) - column);
        for (int down = (int) (cell(boxes.bottom(box) + padding) - row); down >= 0; down--) {
            for (int i = 0; i <= across; i++) {
                enter(box, spot(column + i, row + down));
            }
        }
    }

    private void enter(int box, int spot) {
        int bucket = spot >>> 5;
        if (used == entries.length) {
            entries = Arrays.copyOf(entries, 2 * used);
        }
        occupied[bucket] |= 1 << spot;
        entries[used] = box;
        entries[used + 1] = heads[bucket];
        heads[bucket] = used;
        used += 2;
    }

    private long cell(double at) {
        return (long) (at * perCell);
    }

    /** The multipliers are those of the R2 sequence, which spreads any block of neighbouring cells evenly. */
    private int spot(long column, long row) {
        return (int) ((column * 0xC13FA9A902A6328FL + row * 0x91E10DA5C79E7B1DL) >>> shift);
    }
}
