package dev.downbeat.canvas.internal.paint;

import java.util.Arrays;

/**
 * Fills polygons, covering each pixel by the area of it that is inside. An edge adds, to each cell that it crosses, the
 * change in coverage that it causes there; a running sum along the row then gives the coverage.
 */
final class Brush {
    /** Upright rectangles at least this many pixels each way get whole-pixel edges, so that tiles meet without seams. */
    private static final double TILE = 4;

    private final Bitmap bitmap;
    private final int stride;
    private final float[] changes;

    Brush(Bitmap bitmap) {
        this.bitmap = bitmap;
        this.stride = bitmap.width + 2;
        this.changes = new float[stride * bitmap.height];
    }

    void fill(Outline outline, Viewport view) {
        if (!outline.shows(view, 0)) {
            return;
        }
        if (outline.isUprightRectangle()
                && outline.maxX - outline.minX >= TILE
                && outline.maxY - outline.minY >= TILE) {
            for (int row = view.row(outline.minY), end = view.row(outline.maxY); row < end; row++) {
                int start = row * bitmap.width;
                bitmap.coverRun(start + view.column(outline.minX), start + view.column(outline.maxX));
            }
            return;
        }
        int left = view.column(outline.minX - 1);
        int right = view.column(outline.maxX + 1);
        int top = view.row(outline.minY - 1);
        int bottom = view.row(outline.maxY + 1);
        for (int i = 0, before = outline.count - 1; i < outline.count; before = i++) {
            edge(outline.xs[before], outline.ys[before], outline.xs[i], outline.ys[i], left, top, right, bottom);
        }
        for (int row = top; row < bottom; row++) {
            sum(row, left, right);
        }
    }

    private void edge(double x0, double y0, double x1, double y1, int left, int top, int right, int bottom) {
        double from = Math.max(top, Math.min(y0, y1));
        double to = Math.min(bottom, Math.max(y0, y1));
        if (to - from < 1e-9) {
            return;
        }
        double slope = (x1 - x0) / (y1 - y0);
        for (int row = (int) from; row < to; row++) {
            double enters = Math.max(row, from);
            double leaves = Math.min(row + 1, to);
            double xIn = x0 + (enters - y0) * slope;
            double xOut = x0 + (leaves - y0) * slope;
            double height = Math.copySign(leaves - enters, y1 - y0);
            cross(row * stride, Math.min(xIn, xOut), Math.max(xIn, xOut), height, left, right);
        }
    }

    /** Shares the height of one row's piece of an edge among its cells. What is off to the left lands on the first. */
    private void cross(int start, double from, double to, double height, int left, int right) {
        if (to <= left || to - from < 1e-9) {
            add(start, Math.max(left, Math.min(right, from)), height);
            return;
        }
        double heightPerPixel = height / (to - from);
        if (from < left) {
            add(start, left, (left - from) * heightPerPixel);
        }
        double x = Math.max(left, from);
        double end = Math.min(right, to);
        while (x < end) {
            double next = Math.min(end, Math.floor(x) + 1);
            add(start, (x + next) / 2, (next - x) * heightPerPixel);
            x = next;
        }
    }

    private void add(int start, double x, double height) {
        int cell = (int) x;
        changes[start + cell] += (float) (height * (cell + 1 - x));
        changes[start + cell + 1] += (float) (height * (x - cell));
    }

    private void sum(int row, int left, int right) {
        int cells = row * stride;
        int pixels = row * bitmap.width;
        float winding = 0;
        int column = left;
        while (column < right) {
            winding += changes[cells + column];
            int next = column + 1;
            while (next < right && changes[cells + next] == 0) {
                next++;
            }
            int coverage = Math.round(Math.abs(winding) * Bitmap.FULL);
            if (coverage >= Bitmap.FULL) {
                bitmap.coverRun(pixels + column, pixels + next);
            } else if (coverage > 0) {
                for (int index = pixels + column; index < pixels + next; index++) {
                    bitmap.cover(index, coverage);
                }
            }
            column = next;
        }
        Arrays.fill(changes, cells + left, cells + right + 2, 0);
    }
}
