package dev.downbeat.canvas.internal.tiled;

import dev.downbeat.canvas.internal.assets.Element;
import dev.downbeat.streams.internal.UserText;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.List;

/**
 * The shape of an object.
 *
 * @param origin the point that it is turned about
 * @param angle clockwise, in radians
 * @param local its corners before it is turned, from the origin; an ellipse or a capsule has those of its box
 */
public record Form(Kind kind, Vec origin, double angle, Seq<Vec> local) {
    /** With so many, an ellipse is nowhere out by more than 1% of its radius. */
    private static final int ELLIPSE_SIDES = 24;

    enum Kind {
        RECTANGLE,
        ELLIPSE,
        CAPSULE,
        POINT,
        POLYGON,
        POLYLINE,
        TEXT
    }

    static Form of(Element object) {
        Vec origin = Vec.of(object.number("x", 0), object.number("y", 0));
        double angle = Math.toRadians(object.number("rotation", 0));
        for (Kind kind : List.of(Kind.POLYGON, Kind.POLYLINE)) {
            List<Element> listed = object.children(kind == Kind.POLYGON ? "polygon" : "polyline");
            if (!listed.isEmpty()) {
                return new Form(kind, origin, angle, points(listed));
            }
        }
        if (is(object, "point")) {
            return new Form(Kind.POINT, origin, angle, Array.of(Vec.ZERO));
        }
        Kind kind = is(object, "ellipse")
                ? Kind.ELLIPSE
                : is(object, "capsule") ? Kind.CAPSULE : is(object, "text") ? Kind.TEXT : Kind.RECTANGLE;
        return new Form(
                kind,
                origin,
                angle,
                Rect.of(0, 0, object.number("width", 0), object.number("height", 0))
                        .corners());
    }

    static boolean is(Element object, String kind) {
        return object.child(kind).isPresent() || object.flag(kind, false);
    }

    /** JSON lists the points, and XML has them all in one attribute. */
    private static Seq<Vec> points(List<Element> listed) {
        Element last = listed.get(listed.size() - 1);
        if (!last.has("points")) {
            return Array.ofAll(listed).map(point -> Vec.of(point.number("x", 0), point.number("y", 0)));
        }
        if (last.string("points").isBlank()) {
            return Array.of(Vec.ZERO);
        }
        return Array.of(last.string("points").strip().split("\\s+", -1)).map(pair -> {
            String[] xy = pair.split(",", -1);
            if (xy.length != 2) {
                throw last.fault(last.describe() + " has the point " + UserText.quoted(pair) + "; write x,y");
            }
            return Vec.of(last.numberIn("points", xy[0]), last.numberIn("points", xy[1]));
        });
    }

    Form moved(Vec offset) {
        return new Form(kind, origin.plus(offset), angle, local);
    }

    Form withBox(Rect box) {
        return new Form(Kind.RECTANGLE, origin, angle, box.corners());
    }

    /** Returns its corners where they are. */
    public Seq<Vec> points() {
        return local.map(this::place);
    }

    /** Returns the shapes that it blocks: a polygon, or each stretch of a line. */
    Seq<Seq<Vec>> outlines() {
        Rect box = Rect.around(local);
        return switch (kind) {
            case POLYGON -> Array.of(points());
            case POLYLINE -> points().zipWith(points().tail(), Array::of);
            default ->
                box.width() == 0 || box.height() == 0
                        ? Array.empty()
                        : Array.of((kind == Kind.ELLIPSE
                                        ? ellipseIn(box)
                                        : kind == Kind.CAPSULE ? capsuleIn(box, ELLIPSE_SIDES) : local)
                                .map(this::place));
        };
    }

    private static Seq<Vec> ellipseIn(Rect box) {
        return Array.range(0, ELLIPSE_SIDES)
                .map(side -> Vec.polar(0.5, 2 * Math.PI * side / ELLIPSE_SIDES))
                .map(unit -> box.centre().plus(unit.x() * box.width(), unit.y() * box.height()));
    }

    /** Returns the quarters of a circle with so many sides, each pushed into its corner of a box. */
    static Seq<Vec> capsuleIn(Rect box, int sides) {
        double radius = Math.min(box.width(), box.height()) / 2;
        Vec reach = Vec.of(box.width() / 2 - radius, box.height() / 2 - radius);
        return Array.range(0, 4)
                .flatMap(quarter -> Array.rangeClosed(quarter * sides / 4, (quarter + 1) * sides / 4)
                        .map(side -> box.centre()
                                .plus(quarter % 3 == 0 ? reach.x() : -reach.x(), quarter < 2 ? reach.y() : -reach.y())
                                .plus(Vec.polar(radius, 2 * Math.PI * (side % sides) / sides))))
                .distinct();
    }

    /** Returns the least upright rectangle round its corners. */
    public Rect bounds() {
        return Rect.around(points());
    }

    /** A quarter turn is made exact, so that a turned wall still meets the floor. */
    Vec place(Vec local) {
        double cos = snapped(StrictMath.cos(angle));
        double sin = snapped(StrictMath.sin(angle));
        return origin.plus(local.x() * cos - local.y() * sin, local.x() * sin + local.y() * cos);
    }

    private static double snapped(double ratio) {
        return Math.abs(ratio) < 1e-12 ? 0 : ratio;
    }
}
