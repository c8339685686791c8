package dev.downbeat.world.kit;

import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;

/**
 * Screen wrapping that allows for size: a body goes wholly out at one edge, and then comes in from wholly outside the
 * other. It keeps the distance by which it overshot, so the tick rate makes no difference.
 */
public final class Wrapping {
    private Wrapping() {}

    /** Returns the centre of a round body, wrapped about a field. With radius 0 it wraps at the very edge. */
    public static Vec wrap(Vec centre, double radius, Rect field) {
        Amounts.sized("a field", field);
        Amounts.notNegative("a radius", radius);
        return Vec.of(
                wrap(centre.x(), field.x() - radius, field.width() + 2 * radius),
                wrap(centre.y(), field.y() - radius, field.height() + 2 * radius));
    }

    /** Returns a rectangular body, wrapped about a field. */
    public static Rect wrap(Rect body, Rect field) {
        Amounts.sized("a field", field);
        return Rect.of(
                wrap(body.x(), field.x() - body.width(), field.width() + body.width()),
                wrap(body.y(), field.y() - body.height(), field.height() + body.height()),
                body.width(),
                body.height());
    }

    private static double wrap(double place, double start, double lap) {
        return lap > 0 ? place - lap * Math.floor((place - start) / lap) : start;
    }
}
