package dev.downbeat.canvas.internal.tiled;

import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Seq;
import java.time.Duration;

/**
 * A tile that is flipped and fitted into a box. In a layer, the box is measured from the top left corner of a cell; for
 * an object, from its x and y.
 *
 * @param flips the top bits of its id
 */
record PlacedTile(Tileset.Tile tile, int flips, Rect box) {
    /** The fourth bit is for hexagons, and means nothing here. */
    static final int FLIP_BITS = 0xF0000000;

    private static final int ACROSS = 0x80000000;
    private static final int DOWN = 0x40000000;
    private static final int DIAGONAL = 0x20000000;

    /** A tile stands on the bottom left corner of its cell, however large it is. */
    static PlacedTile inCell(Tileset.Tile tile, int id, Vec cell) {
        Vec size = tile.tileset().fillsCell ? cell : tile.size();
        return fitted(tile, id, Rect.of(0, cell.y() - size.y(), size.x(), size.y()));
    }

    /** Returns an id with one more flip for each side of a size that is negative. */
    static int mirrored(int id, Vec size) {
        return id ^ (size.x() < 0 ? ACROSS : 0) ^ (size.y() < 0 ? DOWN : 0);
    }

    static PlacedTile fitted(Tileset.Tile tile, int id, Rect room) {
        Vec scale = Vec.of(
                room.width() / tile.size().x(), room.height() / tile.size().y());
        if (tile.tileset().keepsAspect) {
            scale = Vec.of(1, 1).times(Math.min(scale.x(), scale.y()));
        }
        Rect box = Rect.around(
                        room.centre(), tile.size().x() * scale.x(), tile.size().y() * scale.y())
                .moved(Vec.of(
                        tile.tileset().offset.x() * scale.x(),
                        tile.tileset().offset.y() * scale.y()));
        boolean turned = (id & DIAGONAL) != 0;
        return new PlacedTile(
                tile,
                id & FLIP_BITS,
                turned
                        ? Rect.of(
                                box.x(),
                                box.bottom() - box.width(),
                                /* width= */ box.height(),
                                /* height= */ box.width())
                        : box);
    }

    Picture picture(Duration time) {
        Picture unit = tile.unit().at(time);
        Picture turned =
                (flips & DIAGONAL) == 0 ? unit : unit.rotated(Math.PI / 2).flipped();
        return turned.scaled(sign(ACROSS) * box.width(), sign(DOWN) * box.height())
                .at(box.centre());
    }

    /** Returns its collision shapes. */
    Seq<Tileset.Shape> shapes() {
        return tile.shapes().map(shape -> shape.placed(this::place));
    }

    private Vec place(Vec pixel) {
        double x = pixel.x() / tile.size().x() - 0.5;
        double y = pixel.y() / tile.size().y() - 0.5;
        boolean turned = (flips & DIAGONAL) != 0;
        return box.centre()
                .plus(sign(ACROSS) * (turned ? y : x) * box.width(), sign(DOWN) * (turned ? x : y) * box.height());
    }

    private int sign(int flip) {
        return (flips & flip) == 0 ? 1 : -1;
    }
}
