package dev.downbeat.canvas.internal.paint;

/** A segment, and the rounded shapes about it, cut into rows. It is set afresh for each segment, to allocate nothing. */
final class Capsule {
    /** The upper end, and the lower. */
    double x0;

    double y0;
    double x1;
    double y1;

    /** The way from the one to the other, as a unit vector. */
    double ux;

    double uy;
    double length;

    private double perUx;
    private double perUy;

    void set(double[] ends, int first) {
        int upper = ends[first + 1] <= ends[first + 3] ? first : first + 2;
        int lower = 2 * first + 2 - upper;
        x0 = ends[upper];
        y0 = ends[upper + 1];
        x1 = ends[lower];
        y1 = ends[lower + 1];
        length = Math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0));
        ux = length > 0 ? (x1 - x0) / length : 1;
        uy = length > 0 ? (y1 - y0) / length : 0;
        // Huge instead of infinite, so that multiplying by 0 gives 0.
        perUx = Math.abs(ux) < 1e-12 ? 1e12 : 1 / ux;
        perUy = 1 / Math.max(uy, 1e-12);
    }

    /** Tells whether a row comes within a distance of the segment. */
    boolean reaches(double y, double distance) {
        return y > y0 - distance && y < y1 + distance;
    }

    /** Returns the x at which a row that it reaches is a distance to its right, or if that is negative, to its left. */
    double side(double y, double distance) {
        double level = y + distance * ux;
        if (level > y0 && level < y1) {
            return x0 + ((y - y0) * ux + distance) * perUy;
        }
        boolean upper = level <= y0;
        return (upper ? x0 : x1) + Math.copySign(Ring.halfChord(Math.abs(distance), y - (upper ? y0 : y1)), distance);
    }

    /** Returns the x at which a row crosses the line that cuts the segment squarely, some way along it. */
    double abreast(double y, double along) {
        return x0 + (along - (y - y0) * uy) * perUx;
    }

    /** Returns how far a point is to one side of the segment's line. It grows by {@link #uy} with each step in x. */
    double aside(double x, double y) {
        return (x - x0) * uy - (y - y0) * ux;
    }
}
