package dev.downbeat.canvas.internal.paint;

import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.internal.Transform;

/** Where a field lies on a screen: as large as fits, and centred. Bounds are whole pixels, half-open. */
public record Viewport(double scale, int left, int top, int right, int bottom) {
    /** Fits a field, in world units, to a screen, in pixels. */
    public static Viewport fit(Vec field, int width, int height) {
        if (!(field.x() > 0 && field.y() > 0 && Double.isFinite(field.x() + field.y()))) {
            throw new IllegalArgumentException(
                    "a field needs a positive, finite size, not " + field.x() + " by " + field.y());
        }
        double scale = Math.min(width / field.x(), height / field.y());
        int across = (int) Math.round(field.x() * scale);
        int down = (int) Math.round(field.y() * scale);
        int left = (width - across) / 2;
        int top = (height - down) / 2;
        return new Viewport(scale, left, top, left + across, top + down);
    }

    /** Returns this with x and y exchanged. */
    Viewport transposed() {
        return new Viewport(scale, top, left, bottom, right);
    }

    Transform toPixels() {
        return Transform.scaling(scale, scale).moved(left, top);
    }

    /** Returns the place in the field that a place on the screen shows. */
    public Vec toField(double x, double y) {
        return Vec.of((x - left) / scale, (y - top) / scale);
    }

    /** Tells whether a box reaches into the viewport. One with a NaN in it does not. */
    boolean touches(double minX, double minY, double maxX, double maxY) {
        return maxX > left && minX < right && maxY > top && minY < bottom;
    }

    /** Returns the first column whose centre is past x, kept within the bounds. */
    int column(double x) {
        return Math.max(left, Math.min(right, (int) (x + 0.5)));
    }

    /** Returns the first row whose centre is past y, kept within the bounds. */
    int row(double y) {
        return Math.max(top, Math.min(bottom, (int) (y + 0.5)));
    }
}
