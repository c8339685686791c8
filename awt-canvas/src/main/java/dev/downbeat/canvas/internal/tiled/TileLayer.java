package dev.downbeat.canvas.internal.tiled;

import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A layer of tiles.
 *
 * @param grid for each cell, the number of its tile in the palette, counted from 1
 * @param cell the size of a cell
 * @param reach a box that holds every tile of the palette, measured from the corner of its cell
 * @param order the order in which cells are drawn, in Tiled's words, such as "right-down"
 */
record TileLayer(LayerStyle style, TileGrid grid, Array<PlacedTile> palette, Vec cell, Rect reach, String order)
        implements MapLayer {
    static TileLayer of(LayerStyle style, TileGrid grid, Array<PlacedTile> palette, Vec cell, String order) {
        Rect reach = Rect.around(palette.flatMap(tile -> tile.box().corners()).append(Vec.ZERO));
        return new TileLayer(style, grid, palette, cell, reach, order);
    }

    /** Returns the top left corner of a cell. */
    Vec corner(int column, int row) {
        return style.offset().plus(column * cell.x(), row * cell.y());
    }

    /** Returns the tile in the cell at a place, as if it were an object. */
    Option<TiledObject> at(Vec place) {
        Vec own = place.minus(style.offset());
        int column = (int) Math.floor(own.x() / cell.x());
        int row = (int) Math.floor(own.y() / cell.y());
        int number = grid.get(column, row);
        if (number == 0) {
            return Option.none();
        }
        PlacedTile tile = palette.get(number - 1);
        Form form =
                new Form(Form.Kind.RECTANGLE, corner(column, row), 0, tile.box().corners());
        Labels labels = tile.tile().labels().over(style.labels());
        return Option.some(new TiledObject(0, "", style.names().head(), labels, form, true, 1, tile));
    }

    @Override
    public Picture picture(Rect area, Duration time) {
        Rect own = area.moved(style.offset().times(-1));
        int left = (int) Math.max(grid.left, Math.floor((own.x() - reach.right()) / cell.x()));
        int right = (int) Math.min(grid.right, Math.ceil((own.right() - reach.x()) / cell.x()));
        int top = (int) Math.max(grid.top, Math.floor((own.y() - reach.bottom()) / cell.y()));
        int bottom = (int) Math.min(grid.bottom, Math.ceil((own.bottom() - reach.y()) / cell.y()));
        Map<Integer, Picture> now = new HashMap<>();
        List<Picture> tiles = new ArrayList<>();
        for (int step = top; step < bottom; step++) {
            int first = tiles.size();
            grid.forEachInRow(
                    order.endsWith("up") ? bottom - 1 - (step - top) : step,
                    left,
                    right,
                    (column, row, number) -> tiles.add(now.computeIfAbsent(
                                    number, key -> palette.get(key - 1).picture(time))
                            .at(corner(column, row))));
            if (order.startsWith("left")) {
                Collections.reverse(tiles.subList(first, tiles.size()));
            }
        }
        return Picture.group(tiles);
    }
}
