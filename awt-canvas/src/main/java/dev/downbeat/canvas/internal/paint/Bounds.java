package dev.downbeat.canvas.internal.paint;

/** A box of whole pixels, half-open. */
record Bounds(int left, int top, int right, int bottom) {
    boolean isEmpty() {
        return left >= right || top >= bottom;
    }

    /** Returns the pixels of this whose centres are in a box. */
    Bounds within(double minX, double minY, double maxX, double maxY) {
        return new Bounds(column(minX), row(minY), column(maxX), row(maxY));
    }

    /** Returns the first column whose centre is past x, kept within the bounds. */
    int column(double x) {
        return Math.max(left, Math.min(right, (int) (x + 0.5)));
    }

    /** Returns the first row whose centre is past y, kept within the bounds. */
    int row(double y) {
        return Math.max(top, Math.min(bottom, (int) (y + 0.5)));
    }

    Bounds intersection(Bounds other) {
        return new Bounds(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
    }

    Bounds union(Bounds other) {
        return new Bounds(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    /** Returns this with x and y exchanged. */
    Bounds transposed() {
        return new Bounds(top, left, bottom, right);
    }
}
