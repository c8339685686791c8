package dev.downbeat.canvas.internal.paint;

import dev.downbeat.world.picture.internal.Figure;
import dev.downbeat.world.picture.internal.Transform;

/** One shape's points in pixels, and the box round them. It is filled afresh for each shape, to allocate nothing. */
final class Outline {
    /** Beyond this many pixels out, the arithmetic overflows, and the shape is dropped. */
    private static final double FAR = 1e9;

    double[] xs = new double[64];
    double[] ys = new double[64];
    int count;
    boolean closed;
    double minX;
    double minY;
    double maxX;
    double maxY;

    void set(Figure.Points points, Transform transform) {
        start(points.count(), points.closed());
        for (int i = 0; i < count; i++) {
            put(i, transform, points.x(i), points.y(i));
        }
    }

    /** Becomes a circle that the transform may stretch, with enough sides to stay within 0.05 pixels of it. */
    void setEllipse(double radius, Transform transform) {
        start((int) Math.min(2048, 12 + 10 * Math.sqrt(radius * transform.scale())), true);
        for (int i = 0; i < count; i++) {
            double angle = 2 * Math.PI * i / count;
            put(i, transform, radius * StrictMath.cos(angle), radius * StrictMath.sin(angle));
        }
    }

    boolean shows(Viewport view, double margin) {
        return view.touches(minX - margin, minY - margin, maxX + margin, maxY + margin)
                && Math.max(maxX - minX, maxY - minY) + margin < FAR;
    }

    boolean isUprightRectangle() {
        return count == 4
                && ((ys[0] == ys[1] && xs[1] == xs[2] && ys[2] == ys[3] && xs[3] == xs[0])
                        || (xs[0] == xs[1] && ys[1] == ys[2] && xs[2] == xs[3] && ys[3] == ys[0]));
    }

    private void start(int count, boolean closed) {
        if (count > xs.length) {
            xs = new double[2 * count];
            ys = new double[2 * count];
        }
        this.count = count;
        this.closed = closed;
        minX = Double.POSITIVE_INFINITY;
        minY = Double.POSITIVE_INFINITY;
        maxX = Double.NEGATIVE_INFINITY;
        maxY = Double.NEGATIVE_INFINITY;
    }

    private void put(int i, Transform transform, double x, double y) {
        xs[i] = transform.x(x, y);
        ys[i] = transform.y(x, y);
        minX = Math.min(minX, xs[i]);
        minY = Math.min(minY, ys[i]);
        maxX = Math.max(maxX, xs[i]);
        maxY = Math.max(maxY, ys[i]);
    }
}
