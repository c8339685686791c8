package dev.downbeat.canvas.internal.tiled;

import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.internal.walls.BoxGrid;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Seq;
import java.time.Duration;

/**
 * A layer of objects. Only those that are tiles are drawn.
 *
 * @param objects in the file's order
 * @param drawn those that show, from back to front
 * @param ink the colour that Tiled outlines the others in
 */
record ObjectLayer(
        LayerStyle style, Seq<TiledObject> objects, boolean topDown, Tint ink, Seq<TiledObject> drawn, BoxGrid extents)
        implements MapLayer {
    static ObjectLayer of(LayerStyle style, Seq<TiledObject> objects, boolean topDown, Tint ink) {
        Seq<TiledObject> tiles = backToFront(objects, topDown)
                .filter(object -> object.tile != null)
                .toArray();
        return new ObjectLayer(style, objects, topDown, ink, tiles, new BoxGrid(tiles.map(TiledObject::extent)));
    }

    static Seq<TiledObject> backToFront(Seq<TiledObject> objects, boolean topDown) {
        Seq<TiledObject> visible = objects.filter(object -> object.visible);
        return topDown ? visible.sortBy(object -> object.form.origin().y()) : visible;
    }

    ObjectLayer withoutType(String type) {
        return of(style, objects.filter(object -> !object.kind().equals(type)), topDown, ink);
    }

    @Override
    public Picture picture(Rect area, Duration time) {
        return Picture.group(
                extents.in(area).mapToObj(i -> drawn.get(i).picture(time)).toList());
    }
}
