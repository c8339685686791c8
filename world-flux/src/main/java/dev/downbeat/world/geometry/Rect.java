package dev.downbeat.world.geometry;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/**
 * An upright rectangle, in world units.
 *
 * @param x the left edge
 * @param y the top edge
 * @param width the extent to the right
 * @param height the extent downward
 */
public record Rect(double x, double y, double width, double height) {
    /** Returns the rectangle with this top left corner and size. */
    public static Rect of(double x, double y, double width, double height) {
        return new Rect(x, y, width, height);
    }

    /** Returns the rectangle with this centre and size. */
    public static Rect around(Vec centre, double width, double height) {
        return new Rect(centre.x() - width / 2, centre.y() - height / 2, width, height);
    }

    /** Returns the least rectangle round one or more points. */
    public static Rect around(Seq<Vec> points) {
        double left = points.map(Vec::x).reduce(Math::min);
        double top = points.map(Vec::y).reduce(Math::min);
        return new Rect(
                left,
                top,
                points.map(Vec::x).reduce(Math::max) - left,
                points.map(Vec::y).reduce(Math::max) - top);
    }

    /** Returns the four corners, clockwise from the top left. */
    public Seq<Vec> corners() {
        return Array.of(Vec.of(x, y), Vec.of(right(), y), Vec.of(right(), bottom()), Vec.of(x, bottom()));
    }

    /** Returns the right edge. */
    public double right() {
        return x + width;
    }

    /** Returns the bottom edge. */
    public double bottom() {
        return y + height;
    }

    /** Returns the middle. */
    public Vec centre() {
        return new Vec(x + width / 2, y + height / 2);
    }

    /** Returns this moved by an offset. */
    public Rect moved(Vec offset) {
        return new Rect(x + offset.x(), y + offset.y(), width, height);
    }

    /** Tells whether a point is inside. The left and top edges count; the right and bottom do not. */
    public boolean contains(Vec point) {
        return point.x() >= x && point.x() < right() && point.y() >= y && point.y() < bottom();
    }

    /** Tells whether the two share some area. Touching edges do not count. */
    public boolean overlaps(Rect other) {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
}
