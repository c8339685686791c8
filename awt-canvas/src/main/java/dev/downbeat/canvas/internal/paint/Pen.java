package dev.downbeat.canvas.internal.paint;

import java.util.Arrays;

/**
 * Draws lines and circles, covering each pixel by how far its centre is from them. A line's pixels are only listed until
 * the pen is lifted: where two strokes of one shape meet, the pixel is then inked once, and the trips to the image's
 * memory are made in one tight loop, where the processor overlaps them.
 */
final class Pen {
    /** Places and distances in the inner loops are fixed-point numbers, with this many bits after the point. */
    private static final int BITS = 24;

    private static final double ONE = 1 << BITS;

    /** A shape with more pixels than this is inked in instalments, to bound the memory. */
    private static final int MOST_MARKS = 1 << 22;

    private final Bitmap bitmap;
    private int[] marked = new int[4096];
    private int[] coverages = new int[4096];
    private int marks;
    private int most;

    Pen(Bitmap bitmap) {
        this.bitmap = bitmap;
    }

    void trace(Outline outline, double width, Viewport view) {
        double reach = width / 2 + 0.5;
        if (!outline.shows(view, reach)) {
            return;
        }
        most = Math.min(255, share(width));
        int last = outline.count - 1;
        for (int i = 0; i < last; i++) {
            segment(outline.xs[i], outline.ys[i], outline.xs[i + 1], outline.ys[i + 1], reach, view);
        }
        if (outline.closed || last == 0) {
            segment(outline.xs[last], outline.ys[last], outline.xs[0], outline.ys[0], reach, view);
        }
    }

    /** Inks all that was traced. */
    void lift() {
        for (int i = 0; i < marks; i++) {
            bitmap.mark(marked[i], Math.min(most, coverages[i]));
        }
        for (int i = 0; i < marks; i++) {
            bitmap.coverAsMarked(marked[i]);
        }
        marks = 0;
    }

    /** Inks what lies between two circles at once. An inner radius of 0 or less gives a disc. */
    void ring(double x, double y, double inner, double outer, Viewport view) {
        double reach = outer + 0.5;
        if (!view.touches(x - reach, y - reach, x + reach, y + reach)) {
            return;
        }
        // Each row has an edge on either side, and between them a hole or a solid middle.
        double middle = inner > 0 ? inner - 0.5 : outer - 0.5;
        double hole = inner > 0 ? inner - 0.5 : -1;
        int cap = share(inner > 0 ? outer - inner : Math.PI * outer * outer);
        for (int row = view.row(y - reach), end = view.row(y + reach); row < end; row++) {
            double down = row + 0.5 - y;
            double far = halfChord(reach, down);
            double near = halfChord(middle, down);
            int start = row * bitmap.width;
            int middleFrom = view.column(x - near);
            int middleTo = view.column(x + near);
            arc(start, view.column(x - far), middleFrom, x, down, hole, reach, cap);
            arc(start, middleTo, view.column(x + far), x, down, hole, reach, cap);
            if (inner <= 0) {
                bitmap.coverRun(start + middleFrom, start + middleTo);
            }
        }
    }

    private void arc(int start, int from, int to, double x, double down, double hole, double reach, int cap) {
        for (int column = from; column < to; column++) {
            double across = column + 0.5 - x;
            double distance = Math.sqrt(across * across + down * down);
            int coverage = Math.min((int) ((reach - distance) * Bitmap.FULL), (int) ((distance - hole) * Bitmap.FULL));
            bitmap.cover(start + column, Math.max(0, Math.min(cap, coverage)));
        }
    }

    private void segment(double x0, double y0, double x1, double y1, double reach, Viewport view) {
        if (Math.abs(x1 - x0) >= Math.abs(y1 - y0)) {
            sweep(x0, y0, x1, y1, reach, view, 1, bitmap.width);
        } else {
            sweep(y0, x0, y1, x1, reach, view.transposed(), bitmap.width, 1);
        }
    }

    /** Marks a segment that is no steeper than 45 degrees, column by column. The steps say how pixels lie in memory. */
    private void sweep(double x0, double y0, double x1, double y1, double reach, Viewport view, int xStep, int yStep) {
        double centreX = (x0 + x1) / 2;
        double centreY = (y0 + y1) / 2;
        double half = Math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0)) / 2;
        double slope = x1 == x0 ? 0 : (y1 - y0) / (x1 - x0);
        double secant = Math.sqrt(1 + slope * slope);
        double cos = 1 / secant;
        double sin = slope * cos;
        double band = reach * secant;
        int left = view.column(centreX - half * cos - reach);
        int right = view.column(centreX + half * cos + reach);
        // Every column gets as many rows, even if the last is not covered, so that the inner loop is predictable.
        int rows = Math.min(view.bottom() - view.top(), (int) Math.ceil(2 * band));
        double firstAcross = left + 0.5 - centreX;
        long middle = fixed(centreY + firstAcross * slope);
        long rise = fixed(slope);
        long above = fixed(band - 0.5);
        long cosine = fixed(cos);
        long edge = fixed(reach);
        // Away from the round ends, distance from the segment is distance from its line, and needs no square root.
        double straight = (half - (band + 1) * Math.abs(sin)) * cos;
        int straightFrom = view.column(centreX - straight);
        int straightTo = view.column(centreX + straight);
        makeRoom((right - left) * rows);
        int next = marks;
        for (int column = left; column < right; column++, middle += rise) {
            int top = Math.max(view.top(), Math.min(view.bottom() - rows, (int) ((middle - above) >> BITS)));
            long down = ((long) top << BITS) + (1 << (BITS - 1)) - middle;
            int index = column * xStep + top * yStep;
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
                    next = note(next, index, (int) ((reach - distance) * Bitmap.FULL));
                }
            }
        }
        marks = next;
    }

    /** Writes a pixel down, and keeps it only if it is covered at all. A branch here would often be mispredicted. */
    private int note(int next, int index, int coverage) {
        marked[next] = index;
        coverages[next] = coverage;
        return next + (-coverage >>> 31);
    }

    private void makeRoom(int more) {
        if (marks > MOST_MARKS) {
            lift();
        }
        if (marks + more > marked.length) {
            marked = Arrays.copyOf(marked, 2 * (marks + more));
            coverages = Arrays.copyOf(coverages, marked.length);
        }
    }

    private static long fixed(double value) {
        return (long) (value * ONE);
    }

    private static double halfChord(double radius, double down) {
        return radius > Math.abs(down) ? Math.sqrt(radius * radius - down * down) : 0;
    }

    /** What is thinner than a pixel can never cover all of one. */
    private static int share(double ofPixel) {
        return (int) (Math.min(1, ofPixel) * Bitmap.FULL);
    }
}
