package dev.downbeat.canvas.internal.tiled;

import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** What Tiled draws where there is no art. */
final class EditorMarks {
    private static final double WASH = 50 / 255.0;
    private static final double PIN = 10;
    private static final int SIDES = 96;

    private EditorMarks() {}

    /** Returns a crossed box about the origin, for a tile that its tileset lacks. */
    static Picture missingTile(Vec size) {
        double x = (size.x() - 1) / 2;
        double y = (size.y() - 1) / 2;
        Picture lines =
                Picture.group(Picture.rectangle(2 * x, 2 * y), Picture.line(-x, -y, x, y), Picture.line(x, -y, -x, y));
        return Picture.group(
                Picture.rectangle(size.x(), size.y())
                        .filled()
                        .colour(Colour.BLACK)
                        .opacity(0.5),
                lines.stroke(1).colour(Colour.rgb(0xFF0000)));
    }

    /** Returns the outline of an object that is not a tile. A game never shows it, but an exported image does. */
    static Picture of(Form form, Tint ink) {
        Picture outline = outline(form);
        boolean path = form.kind() == Form.Kind.POLYGON || form.kind() == Form.Kind.POLYLINE;
        Picture start = path ? Picture.circle(4).filled().at(form.local().head()) : Picture.empty();
        Picture lines = Picture.group(outline, start);
        Picture wash = form.kind() == Form.Kind.POLYLINE
                ? Picture.empty()
                : outline.filled().opacity(WASH);
        Picture shadow = lines.colour(Colour.BLACK).at(1, 1);
        return Picture.group(shadow, ink.on(Picture.group(wash, lines)))
                .rotated(form.angle())
                .at(form.origin());
    }

    private static Picture outline(Form form) {
        Rect box = Rect.around(form.local());
        Rect shown = box.width() == 0 && box.height() == 0 ? Rect.around(Vec.ZERO, 20, 20) : box;
        return switch (form.kind()) {
            case RECTANGLE -> Picture.rectangle(shown);
            case ELLIPSE ->
                Picture.polygon(arc(0, 360)
                        .map(way -> shown.centre().plus(way.x() * shown.width() / 2, way.y() * shown.height() / 2)));
            case CAPSULE -> Picture.polygon(Form.capsuleIn(shown, SIDES));
            case POLYGON -> Picture.polygon(form.local());
            case POLYLINE -> Picture.line(form.local());
            case POINT ->
                Picture.group(
                                Picture.polygon(arc(152.5, 235)
                                        .map(way -> way.times(PIN))
                                        .append(Vec.of(0, 2 * PIN))),
                                Picture.circle(0.4 * PIN).filled())
                        .at(0, -2 * PIN);
            case TEXT -> Picture.empty();
        };
    }

    private static Seq<Vec> arc(double fromDegrees, double degrees) {
        return Array.rangeClosed(0, SIDES).map(i -> Vec.polar(1, Math.toRadians(fromDegrees + degrees * i / SIDES)));
    }
}
