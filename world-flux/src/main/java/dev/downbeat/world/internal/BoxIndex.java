package dev.downbeat.world.internal;

import java.util.Arrays;

/** A uniform grid over some boxes, rebuilt in place, that finds those which another box touches. */
public final class BoxIndex {
    /** So few boxes are quicker to try one by one. */
    private static final int FEW = 8;

    private static final int CELLS_PER_BOX = 8;

    /** Each box is also filed in the cells this near to it, which is what lets {@link #isClear} look at just one. */
    private static final double MARGIN_CELLS = 0.2;

    private static final int MAX_CELLS_ACROSS = 2048;

    private final Boxes boxes;
    private int[] cellStarts = new int[0];
    private int[] members = new int[0];
    private int[] found = new int[FEW];
    private double left;
    private double top;
    private double perCell;
    private double margin;
    private int columns;
    private int rows;

    public BoxIndex(Boxes boxes) {
        this.boxes = boxes;
    }

    /** Indexes the boxes as they are now. */
    public void rebuild() {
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
    }

    /** Returns how many boxes this one touches; {@link #found} then gives each of them once. */
    public int search(double west, double north, double east, double south) {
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

    /** Tells whether no box touches the square that reaches this far from a point. A small one needs only one cell. */
    public boolean isClear(double x, double y, double reach) {
        if (boxes.size() <= FEW || reach > margin) {
            return search(x - reach, y - reach, x + reach, y + reach) == 0;
        }
        int cell = row(y) * columns + column(x);
        for (int at = cellStarts[cell], end = cellStarts[cell + 1]; at < end; at++) {
            if (boxes.touches(members[at], x - reach, y - reach, x + reach, y + reach)) {
                return false;
            }
        }
        return true;
    }

    public int found(int i) {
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
            left = Math.min(left, boxes.left(box));
            top = Math.min(top, boxes.top(box));
            right = Math.max(right, boxes.right(box));
            bottom = Math.max(bottom, boxes.bottom(box));
            extents += boxes.right(box) - boxes.left(box) + boxes.bottom(box) - boxes.top(box);
        }
        double sparse = Math.sqrt((right - left) * (bottom - top) / (CELLS_PER_BOX * boxes.size()));
        double widest = Math.max(right - left, bottom - top) / MAX_CELLS_ACROSS;
        perCell = 1 / Math.max(Math.max(extents / boxes.size(), sparse), Math.max(widest, 1e-6));
        margin = MARGIN_CELLS / perCell;
        columns = (int) ((right - left) * perCell) + 1;
        rows = (int) ((bottom - top) * perCell) + 1;
    }

    /** Counts each cell's boxes; then, with the counts summed, places them and leaves each cell's start behind. */
    private void file(boolean place) {
        for (int box = 0; box < boxes.size(); box++) {
            int firstColumn = column(boxes.left(box) - margin);
            int lastColumn = column(boxes.right(box) + margin);
            for (int row = row(boxes.top(box) - margin), lastRow = row(boxes.bottom(box) + margin);
                    row <= lastRow;
                    row++) {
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
