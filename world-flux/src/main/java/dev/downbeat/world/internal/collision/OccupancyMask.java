package dev.downbeat.world.internal.collision;

import java.util.Arrays;

/**
 * One bit for each spot of a fine grid, set wherever a box is near. Most searches find nothing, and this tells them so
 * with one read from an array that is small enough to stay in the processor's cache.
 */
final class OccupancyMask {
    private static final int SPOTS_PER_CELL = 3;

    /** How far past its box the bits are set, and so the longest reach that one spot can answer for. */
    private static final double MARGIN_SPOTS = 0.6;

    private long[] bits = new long[0];
    private double left;
    private double top;
    private double perSpot;
    private double margin;
    private int columns;
    private int rows;

    /** Covers the same ground as a coarser grid that holds all the boxes. */
    void cover(Boxes boxes, double gridLeft, double gridTop, double perCell, int gridColumns, int gridRows) {
        left = gridLeft;
        top = gridTop;
        perSpot = SPOTS_PER_CELL * perCell;
        margin = MARGIN_SPOTS / perSpot;
        columns = SPOTS_PER_CELL * gridColumns;
        rows = SPOTS_PER_CELL * gridRows;
        int words = columns * rows / Long.SIZE + 1;
        if (bits.length < words) {
            bits = new long[2 * words];
        }
        Arrays.fill(bits, 0, words, 0);
        for (int box = 0; box < boxes.size(); box++) {
            int first = column(boxes.left(box) - margin);
            int count = column(boxes.right(box) + margin) - first + 1;
            for (int row = row(boxes.top(box) - margin), last = row(boxes.bottom(box) + margin); row <= last; row++) {
                mark(row * columns + first, count);
            }
        }
    }

    /** Tells whether it is certain that no box comes within this reach of a point, across or down. */
    boolean misses(double x, double y, double reach) {
        int spot = row(y) * columns + column(x);
        return reach < margin && (bits[spot >>> 6] >>> spot & 1) == 0;
    }

    private void mark(int first, int count) {
        for (int spot = first, end = first + count; spot < end; spot = (spot | 63) + 1) {
            bits[spot >>> 6] |= -1L >>> (Long.SIZE - Math.min(Long.SIZE, end - spot)) << spot;
        }
    }

    private int column(double x) {
        return Math.max(0, Math.min(columns - 1, (int) ((x - left) * perSpot)));
    }

    private int row(double y) {
        return Math.max(0, Math.min(rows - 1, (int) ((y - top) * perSpot)));
    }
}
