package dev.downbeat.canvas.internal.tiled;

import dev.downbeat.canvas.internal.assets.Element;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import java.util.HashSet;
import java.util.Set;

/** Reads a map's objects, with all that they have from their templates and their tiles. */
record ObjectReader(Element map, MapFiles files, Tilesets tilesets) {
    private static final Set<String> SHAPES = Set.of("polygon", "polyline", "ellipse", "capsule", "point", "text");

    // What things take of the heap, with their share of the lists and indices that hold them.
    private static final int OBJECT_BYTES = 400;
    private static final int POINT_BYTES = 40;
    private static final int PROPERTY_BYTES = 60;

    /** An object or a collision shape, with what it has from its template. */
    record Instance(Element object, Labels labels) {
        static Instance of(Element own, MapFiles files) {
            if (!own.has("template")) {
                return new Instance(own, Labels.of(own));
            }
            Element model = files.document(own, "template").requiredChild("object");
            return new Instance(instance(own, model), Labels.of(own).over(Labels.of(model)));
        }
    }

    TiledObject read(Element own, LayerStyle style) {
        Instance instance = Instance.of(own, files);
        Element object = instance.object;
        Labels labels = instance.labels;
        Element numbering = own.has("template") && !own.has("gid") ? files.document(own, "template") : map;
        Form form = Form.of(object).moved(style.offset());
        int id = object.id(object.string("gid", "0"));
        // An object whose tile is skipped still has its place and its class.
        Tileset.Tile tile = (id & ~PlacedTile.FLIP_BITS) == 0
                ? null
                : tilesets.tile(numbering, id).orElse(null);
        PlacedTile placed = null;
        if (tile != null) {
            Vec size = Vec.of(
                    side(object, "width", tile.size().x()),
                    side(object, "height", tile.size().y()));
            Rect room = room(size, tile.tileset().anchor);
            placed = PlacedTile.fitted(tile, PlacedTile.mirrored(id, size), room);
            form = form.withBox(room);
            labels = labels.over(tile.labels());
        } else if ((id & ~PlacedTile.FLIP_BITS) != 0) {
            form = form.withBox(room(Vec.of(object.number("width", 0), object.number("height", 0)), Vec.of(0, 1)));
        }
        String text =
                object.child("text").map(it -> it.string("text", it.text())).orElse("");
        files.budget.spend(
                OBJECT_BYTES
                        + (long) POINT_BYTES * form.local().size()
                        + (long) PROPERTY_BYTES * labels.properties().size(),
                "objects");
        return new TiledObject(
                own.whole("id", 0, Integer.MAX_VALUE, 0),
                object.string("name", ""),
                style.names().head(),
                text.isEmpty()
                        ? labels
                        : labels.over(new Labels("", Labels.NONE.properties().put("text", text))),
                form,
                object.flag("visible", true),
                object.number("opacity", 1),
                placed);
    }

    /** As in Tiled, a shape or a text of its own stands in place of the template's, but an empty name or size does not. */
    private static Element instance(Element own, Element model) {
        Set<String> unsaid = new HashSet<>();
        if (own.string("name", "").isEmpty()) {
            unsaid.add("name");
        }
        if (own.number("width", 1) == 0 || own.number("height", 1) == 0) {
            unsaid.addAll(Set.of("width", "height"));
        }
        boolean reshaped = SHAPES.stream().anyMatch(shape -> Form.is(own, shape));
        return own.without(unsaid).over(reshaped ? model.without(SHAPES) : model);
    }

    /** A tile object with no size has that of its tile. */
    private static double side(Element object, String key, double ofTile) {
        return object.number(key, 0) == 0 ? ofTile : object.number(key, 0);
    }

    private static Rect room(Vec size, Vec anchor) {
        return Rect.of(
                Math.min(0, size.x()) - anchor.x() * size.x(),
                Math.min(0, size.y()) - anchor.y() * size.y(),
                Math.abs(size.x()),
                Math.abs(size.y()));
    }
}
