package dev.downbeat.world.kit;

import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/**
 * What a jumper meets: a box, or one edge of another shape.
 *
 * @param fall how far a slanting edge goes down for each unit to the right; 0 for all else
 */
record Face(Rect bounds, double fall, boolean oneWay, Vec velocity) {
    /** The steepest that can be stood on, which is about 50 degrees. */
    static final double STEEPEST = 1.2;

    static Seq<Face> of(Platform platform) {
        if (platform.isBox()) {
            return Array.of(new Face(platform.bounds(), 0, platform.isOneWay(), platform.velocity()));
        }
        Seq<Vec> corners = platform.corners();
        double turn = Math.signum(corners.zipWith(corners.rotateLeft(1), (a, b) -> a.x() * b.y() - a.y() * b.x())
                .fold(0.0, Double::sum));
        return corners.zip(corners.rotateLeft(1))
                // Only the top of a one-way shape can be stood on.
                .filter(edge -> !platform.isOneWay() || turn * (edge._2.x() - edge._1.x()) >= 0)
                .map(edge -> {
                    Vec along = edge._2.minus(edge._1);
                    double fall = along.x() == 0 ? 0 : along.y() / along.x();
                    return new Face(
                            Rect.around(Array.of(edge._1, edge._2)), fall, platform.isOneWay(), platform.velocity());
                });
    }

    boolean isStill() {
        return velocity.x() == 0 && velocity.y() == 0;
    }

    /** Returns the box round the part of this that is above or below a span, some seconds on. */
    Rect over(double left, double right, double seconds) {
        Rect box = after(seconds);
        if (fall == 0) {
            return box;
        }
        double from = Math.min(box.width(), Math.max(0, left - box.x()));
        double to = Math.min(box.width(), Math.max(0, right - box.x()));
        double top = fall > 0 ? box.y() + from * fall : box.bottom() + to * fall;
        return Rect.of(box.x(), top, box.width(), (to - from) * Math.abs(fall));
    }

    /** Returns the box round the part of this that is to the left or right of a span, some seconds on. */
    Rect beside(double top, double bottom, double seconds) {
        Rect box = after(seconds);
        if (fall == 0) {
            return box;
        }
        double from = Math.min(box.height(), Math.max(0, top - box.y()));
        double to = Math.min(box.height(), Math.max(0, bottom - box.y()));
        double left = fall > 0 ? box.x() + from / fall : box.right() + to / fall;
        return Rect.of(left, box.y(), (to - from) / Math.abs(fall), box.height());
    }

    /** Tells whether what stands over a span is on a slant too steep to hold it, and not on its top end. */
    boolean sheds(double left, double right, double seconds) {
        return Math.abs(fall) > STEEPEST
                && over(left, right, seconds).y() > after(seconds).y() + JumperStep.SKIN;
    }

    private Rect after(double seconds) {
        return isStill() ? bounds : bounds.moved(velocity.times(seconds));
    }
}
