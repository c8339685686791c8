package dev.downbeat.canvas.internal.paint;

import java.util.Arrays;

/**
 * Draws thin lines of many segments, covering each pixel by how far its centre is from them. A line's pixels are only listed at first,
 * so that where two segments of one shape meet, the pixel is inked once.
 */
final class Pen {
    /** Places and distances in the inner loops are fixed-point numbers, with this many bits after the point. */
    private static final int BITS = 24;

    private static final double ONE = 1 << BITS;

    /** A shape with more pixels than this in one band is merged as it goes, to bound the memory. */
    private static final int MOST_MARKS = 1 << 20;

    private final Band band;

    /** The greatest level yet of each pixel of the band, while segments are merged; otherwise all 0. */
    private final byte[] levels;

    /** Each listed pixel's index in the band, and in the low byte its level of coverage. */
    private int[] marked = new int[4096];

    private int marks;
    private int most;

    /** How far from a segment the centre of a covered pixel can be. */
    private double reach;

    Pen(Band band) {
        this.band = band;
        this.levels = new byte[band.pixels.length];
    }

    /** What is thinner than a pixel can never cover all of one. */
    static int level(double ofPixel) {
        return (int) Math.min(255, ofPixel * Blend.FULL);
    }

    void draw(Segments lines, double width, Bounds area) {
        reach = width / 2 + 0.5;
        most = level(width);
        double[] ends = lines.ends;
        for (int i = 0; i < lines.length && most > 0; i += 4) {
            if (lines.isNear(i, area, reach)) {
                segment(ends[i], ends[i + 1], ends[i + 2], ends[i + 3], area);
            }
        }
        if (lines.length > 4) {
            merge();
        }
        band.inker.pixels(marked, marks);
        marks = 0;
    }

    /** Leaves each listed pixel in the list once, at its greatest level. No branch here could be predicted. */
    private void merge() {
        int[] marked = this.marked;
        byte[] levels = this.levels;
        int kept = 0;
        for (int i = 0, count = marks; i < count; i++) {
            int index = marked[i] >>> 8;
            int before = levels[index] & 255;
            levels[index] = (byte) Math.max(before, marked[i] & 255);
            marked[kept] = index;
            kept += (before - 1) >>> 31;
        }
        for (int i = 0; i < kept; i++) {
            int index = marked[i];
            marked[i] = index << 8 | (levels[index] & 255);
            levels[index] = 0;
        }
        marks = kept;
    }

    private void segment(double x0, double y0, double x1, double y1, Bounds area) {
        if (Math.abs(x1 - x0) >= Math.abs(y1 - y0)) {
            sweep(x0, y0, x1, y1, area, false);
        } else {
            sweep(y0, x0, y1, x1, area.transposed(), true);
        }
    }

    /** Lists a segment that is no steeper than 45 degrees, column by column. A steep one comes with x and y exchanged. */
    private void sweep(double x0, double y0, double x1, double y1, Bounds area, boolean steep) {
        double centreX = (x0 + x1) / 2;
        double centreY = (y0 + y1) / 2;
        double slope = x1 == x0 ? 0 : (y1 - y0) / (x1 - x0);
        double secant = Math.sqrt(1 + slope * slope);
        double cos = 1 / secant;
        double sin = slope * cos;
        double halfAcross = Math.abs(x1 - x0) / 2;
        double half = halfAcross * secant;
        double thickness = reach * secant;
        int left = area.column(centreX - halfAcross - reach);
        int right = area.column(centreX + halfAcross + reach);
        if (slope != 0 && right - left > Band.CELL) {
            double enters = centreX + (area.top() - thickness - centreY) / slope;
            double leaves = centreX + (area.bottom() + thickness - centreY) / slope;
            left = Math.max(left, area.column(Math.min(enters, leaves)));
            right = Math.min(right, area.column(Math.max(enters, leaves)));
        }
        if (left >= right) {
            return;
        }
        // Every column gets as many rows, even if the last is not covered, so that the inner loop is predictable.
        int rows = Math.min(area.bottom() - area.top(), (int) Math.ceil(2 * thickness));
        double firstAcross = left + 0.5 - centreX;
        long middle = fixed(centreY + firstAcross * slope);
        long rise = fixed(slope);
        long above = fixed(thickness - 0.5);
        long cosine = fixed(cos);
        long edge = fixed(reach);
        if (steep) {
            int first = topRow(middle - above, rows, area);
            int last = topRow(middle + rise * (right - left - 1) - above, rows, area);
            band.open(Math.min(first, last), Math.max(first, last) + rows);
        } else {
            band.open(left, right);
        }
        // Away from the round ends, distance from the segment is distance from its line, and needs no square root.
        double straight = (half - (thickness + 1) * Math.abs(sin)) * cos;
        int straightFrom = area.column(centreX - straight);
        int straightTo = area.column(centreX + straight);
        makeRoom((right - left) * rows);
        int xStep = steep ? band.stride : 1;
        int yStep = steep ? 1 : band.stride;
        int origin = band.index(0, 0);
        int next = marks;
        for (int column = left; column < right; column++, middle += rise) {
            int top = topRow(middle - above, rows, area);
            long down = ((long) top << BITS) + (1 << (BITS - 1)) - middle;
            int index = origin + column * xStep + top * yStep;
            int end = index + rows * yStep;
            if (column >= straightFrom && column < straightTo) {
                for (long aside = (down * cosine) >> BITS; index != end; index += yStep, aside += cosine) {
                    next = note(next, index, (int) ((edge - Math.abs(aside)) >> (BITS - 8)));
                }
            } else {
                double aside = down / ONE * cos;
                double along = (firstAcross + (column - left)) * secant + down / ONE * sin;
                for (; index != end; index += yStep, aside += cos, along += sin) {
                    double beyond = Math.abs(along) - half;
                    beyond = (beyond + Math.abs(beyond)) / 2;
                    double distance = Math.sqrt(beyond * beyond + aside * aside);
                    next = note(next, index, (int) ((reach - distance) * Blend.FULL));
                }
            }
        }
        marks = next;
    }

    private static int topRow(long fixedTop, int rows, Bounds area) {
        return Math.max(area.top(), Math.min(area.bottom() - rows, (int) (fixedTop >> BITS)));
    }

    /** Writes a pixel down, and keeps it only if it is covered at all. A branch here would often be mispredicted. */
    private int note(int next, int index, int coverage) {
        marked[next] = index << 8 | Math.min(most, coverage);
        return next + ((-coverage & ~coverage) >>> 31);
    }

    private void makeRoom(int more) {
        if (marks > MOST_MARKS) {
            merge();
        }
        if (marks + more > marked.length) {
            marked = Arrays.copyOf(marked, 2 * (marks + more));
        }
    }

    private static long fixed(double value) {
        return (long) (value * ONE);
    }
}
