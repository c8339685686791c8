package dev.downbeat.world.internal.collision;

import java.util.Arrays;

/** A uniform grid over some boxes, rebuilt in place, that finds those which another box touches. */
final class BoxIndex {
    /** So few boxes are quicker to try one by one. */
    private static final int FEW = 8;

    private static final int CELLS_PER_BOX = 8;

    private static final int MAX_CELLS_ACROSS = 2048;

    private final Boxes boxes;
    private final OccupancyMask mask = new OccupancyMask();
    private int[] cellStarts = new int[0];
    private int[] members = new int[0];
    private int[] found = new int[FEW];
    private double left;
    private double top;
    private double perCell;
    private int columns;
    private int rows;

    BoxIndex(Boxes boxes) {
        this.boxes = boxes;
    }

    /** Indexes the boxes as they are now. */
    void rebuild() {
        if (boxes.size() <= FEW) {
            return;
        }
        layOut();
        int cells = columns * rows;
        if (cellStarts.length <= cells) {
            cellStarts = new int[2 * cells + 1];
        }
        if (found.length < boxes.size()) {
            found = new int[2 * boxes.size()];
        }
        Arrays.fill(cellStarts, 0, cells + 1, 0);
        file(false);
        for (int cell = 1; cell <= cells; cell++) {
            cellStarts[cell] += cellStarts[cell - 1];
        }
        if (members.length < cellStarts[cells]) {
            members = new int[2 * cellStarts[cells]];
        }
        file(true);
        mask.cover(boxes, left, top, perCell, columns, rows);
    }

    /** Returns how many boxes this one touches; {@link #found} then gives each of them once. */
    int search(double west, double north, double east, double south) {
        int count = 0;
        if (boxes.size() <= FEW) {
            for (int box = 0; box < boxes.size(); box++) {
                if (boxes.touches(box, west, north, east, south)) {
                    found[count++] = box;
                }
            }
            return count;
        }
        int firstColumn = column(west);
        int lastColumn = column(east);
        for (int row = row(north), lastRow = row(south); row <= lastRow; row++) {
            int base = row * columns;
            for (int at = cellStarts[base + firstColumn], end = cellStarts[base + lastColumn + 1]; at < end; at++) {
                int box = members[at];
                if (boxes.touches(box, west, north, east, south) && isCornerOfOverlap(at, box, row, west, north)) {
                    found[count++] = box;
                }
            }
        }
        return count;
    }

    /** Tells whether no box touches the square that reaches this far from a point. */
    boolean isClear(double x, double y, double reach) {
        return (boxes.size() > FEW && mask.misses(x, y, reach))
                || search(x - reach, y - reach, x + reach, y + reach) == 0;
    }

    int found(int i) {
        return found[i];
    }

    /** Two boxes may share several cells, but only one holds the top left corner of their overlap. */
    private boolean isCornerOfOverlap(int at, int box, int row, double west, double north) {
        int cell = row * columns + column(Math.max(west, boxes.left(box)));
        return row == row(Math.max(north, boxes.top(box))) && at >= cellStarts[cell] && at < cellStarts[cell + 1];
    }

    private void layOut() {
        left = Double.POSITIVE_INFINITY;
        top = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = Double.NEGATIVE_INFINITY;
        double extents = 0;
        for (int box = 0; box < boxes.size(); box++) {
            // Math.min and Math.max would spend several instructions each on NaN and negative zero.
            left = boxes.left(box) < left ? boxes.left(box) : left;
            top = boxes.top(box) < top ? boxes.top(box) : top;
            right = boxes.right(box) > right ? boxes.right(box) : right;
            bottom = boxes.bottom(box) > bottom ? boxes.bottom(box) : bottom;
            extents += boxes.right(box) - boxes.left(box) + boxes.bottom(box) - boxes.top(box);
        }
        double sparse = Math.sqrt((right - left) * (bottom - top) / (CELLS_PER_BOX * boxes.size()));
        double widest = Math.max(right - left, bottom - top) / MAX_CELLS_ACROSS;
        perCell = 1 / Math.max(Math.max(extents / boxes.size(), sparse), Math.max(widest, 1e-6));
        columns = (int) ((right - left) * perCell) + 1;
        rows = (int) ((bottom - top) * perCell) + 1;
    }

    /** Counts each cell's boxes; then, with the counts summed, places them and leaves each cell's start behind. */
    private void file(boolean place) {
        for (int box = 0; box < boxes.size(); box++) {
            int firstColumn = column(boxes.left(box));
            int lastColumn = column(boxes.right(box));
            for (int row = row(boxes.top(box)), lastRow = row(boxes.bottom(box)); row <= lastRow; row++) {
                for (int cell = row * columns + firstColumn; cell <= row * columns + lastColumn; cell++) {
                    if (place) {
                        members[--cellStarts[cell]] = box;
                    } else {
                        cellStarts[cell]++;
                    }
                }
            }
        }
    }

    private int column(double x) {
        return Math.max(0, Math.min(columns - 1, (int) ((x - left) * perCell)));
    }

    private int row(double y) {
        return Math.max(0, Math.min(rows - 1, (int) ((y - top) * perCell)));
    }
}
