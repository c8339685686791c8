package dev.downbeat.canvas.internal.paint;

/**
 * Fills polygons, covering each pixel by the area of it that is inside. An edge adds, to each pixel that it crosses, the
 * change in coverage that it causes there; a running sum along the row then gives the coverage.
 */
final class Brush {
    private final Band band;
    private final float[] changes;

    /** A bit for each of the changes that may not be 0, so that the sum leaps from edge to edge. */
    private final Bits crossed;

    private int leftmost;
    private int rightmost;

    Brush(Band band) {
        this.band = band;
        this.changes = new float[band.pixels.length];
        this.crossed = new Bits(changes.length);
    }

    void fill(Segments edges, Bounds area) {
        leftmost = area.right();
        rightmost = area.left();
        double[] ends = edges.ends;
        for (int i = 0; i < edges.length; i += 4) {
            if (edges.isNear(i, area, 0)) {
                edge(ends[i], ends[i + 1], ends[i + 2], ends[i + 3], area);
            }
        }
        if (leftmost <= rightmost) {
            band.open(leftmost, Math.min(area.right(), rightmost + 2));
            for (int row = area.top(); row < area.bottom(); row++) {
                sum(row, area.right());
            }
            crossed.clearAround(band.index(leftmost, area.top()), band.index(rightmost + 2, area.bottom() - 1));
        }
    }

    private void edge(double x0, double y0, double x1, double y1, Bounds area) {
        double from = Math.max(area.top(), Math.min(y0, y1));
        double to = Math.min(area.bottom(), Math.max(y0, y1));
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
            cross(band.index(0, row), Math.min(xIn, xOut), Math.max(xIn, xOut), height, area.left(), area.right());
        }
    }

    /** Shares the height of one row's piece of an edge among its pixels. What is off to a side lands on that side. */
    private void cross(int start, double from, double to, double height, int left, int right) {
        if (to <= left || from >= right || to - from < 1e-9) {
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
        int column = (int) x;
        int index = start + column;
        changes[index] += (float) (height * (column + 1 - x));
        changes[index + 1] += (float) (height * (x - column));
        crossed.set(index);
        crossed.set(index + 1);
        leftmost = Math.min(leftmost, column);
        rightmost = Math.max(rightmost, column);
    }

    private void sum(int row, int right) {
        int start = band.index(0, row);
        int end = start + rightmost + 2;
        float winding = 0;
        for (int index = crossed.nextSet(start + leftmost, end); index < end; ) {
            winding += changes[index];
            changes[index] = 0;
            int next = crossed.nextSet(index + 1, end);
            int coverage = Blend.share(Math.min(255, (int) (Math.abs(winding) * 255 + 0.5f)));
            int to = Math.min(next, start + right);
            if (to == index + 1) {
                band.inker.pixel(index, coverage);
            } else if (coverage > 0 && to > index) {
                band.inker.run(row, index - start, to - start, coverage);
            }
            index = next;
        }
    }
}
