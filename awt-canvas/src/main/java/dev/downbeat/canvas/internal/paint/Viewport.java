package dev.downbeat.canvas.internal.paint;

import dev.downbeat.world.geometry.Rect;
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

    Bounds bounds() {
        return new Bounds(left, top, right, bottom);
    }

    Transform toPixels() {
        return Transform.scaling(scale, scale).moved(left, top);
    }

    /** Returns the place in the field that a place on the screen shows. */
    public Vec toField(double x, double y) {
        return Vec.of((x - left) / scale, (y - top) / scale);
    }

    /** Returns the least upright rectangle that a transform takes over all of this. */
    Rect seenThrough(Transform toPixels) {
        Transform back = toPixels.inverse();
        double x = (left + right) / 2.0;
        double y = (top + bottom) / 2.0;
        return Rect.around(
                Vec.of(back.x(x, y), back.y(x, y)),
                Math.abs(back.xx()) * (right - left) + Math.abs(back.xy()) * (bottom - top),
                Math.abs(back.yx()) * (right - left) + Math.abs(back.yy()) * (bottom - top));
    }
}
