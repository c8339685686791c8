package dev.downbeat.world.internal.collision;

import java.util.Arrays;

/** A reusable list of upright boxes, in one flat array. */
public final class Boxes {
    private double[] edges = new double[64];
    private int size;
    private double leastSpan;

    void clear() {
        size = 0;
        leastSpan = Double.POSITIVE_INFINITY;
    }

    void add(double left, double top, double right, double bottom) {
        if (4 * size == edges.length) {
            edges = Arrays.copyOf(edges, 2 * edges.length);
        }
        int at = 4 * size++;
        edges[at] = left;
        edges[at + 1] = top;
        edges[at + 2] = right;
        edges[at + 3] = bottom;
        double span = span(size - 1);
        leastSpan = span < leastSpan ? span : leastSpan;
    }

    int size() {
        return size;
    }

    /** The longer side of a box. {@code Math.max} would spend several instructions on NaN and negative zero. */
    double span(int i) {
        double width = right(i) - left(i);
        double height = bottom(i) - top(i);
        return width > height ? width : height;
    }

    double leastSpan() {
        return leastSpan;
    }

    double left(int i) {
        return edges[4 * i];
    }

    double top(int i) {
        return edges[4 * i + 1];
    }

    double right(int i) {
        return edges[4 * i + 2];
    }

    double bottom(int i) {
        return edges[4 * i + 3];
    }

    /** Gives a negative number if a box and another are apart. */
    long gaps(int i, double left, double top, double right, double bottom) {
        return gaps(edges, 4 * i, left, top, right, bottom);
    }

    /** Joins the signs of the four gaps, since a branch on each would be mispredicted half the time. */
    public static long gaps(double[] edges, int at, double left, double top, double right, double bottom) {
        return Double.doubleToRawLongBits(right - edges[at])
                | Double.doubleToRawLongBits(edges[at + 2] - left)
                | Double.doubleToRawLongBits(bottom - edges[at + 1])
                | Double.doubleToRawLongBits(edges[at + 3] - top);
    }
}
