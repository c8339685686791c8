package dev.downbeat.canvas.internal.tiled;

import static dev.downbeat.canvas.internal.tiled.Labels.ONE_WAY;
import static dev.downbeat.canvas.internal.tiled.Labels.SOLID;

import dev.downbeat.canvas.internal.assets.Budget;
import dev.downbeat.canvas.internal.tiled.Tileset.Shape;
import dev.downbeat.world.Walls;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.kit.Platform;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds the platforms in a map, and joins those that meet edge to edge. */
public final class Solids {
    /** Edges nearer than this meet. */
    private static final double SLIGHT = 1e-6;

    private static final int BOX_BYTES = 200;
    private static final int CORNER_BYTES = 40;

    private final Budget budget;
    private final boolean everything;
    private final List<Platform> platforms = new ArrayList<>();

    private Solids(boolean everything, Budget budget) {
        this.budget = budget;
        this.everything = everything;
    }

    /** Returns the platforms of what is marked as solid or one-way, or has collision shapes. */
    static Walls marked(MapContents map, Budget budget) {
        return Walls.of(new Solids(false, budget).in(map));
    }

    /** Returns the platforms of every tile and object. */
    public static Seq<Platform> all(MapContents map) {
        return new Solids(true, new Budget(map.file)).in(map);
    }

    private Seq<Platform> in(MapContents map) {
        for (MapLayer layer : map.layers) {
            if (layer instanceof TileLayer tiles) {
                add(tiles);
            } else if (layer instanceof ObjectLayer objects) {
                objects.objects().forEach(object -> add(object, objects.style().walls()));
            }
        }
        return Array.ofAll(platforms);
    }

    private void add(TileLayer layer) {
        Seq<Seq<Platform>> shapes = layer.palette()
                .map(tile -> platformsOf(
                        shapes(tile, tile.tile().labels().inside(layer.style().walls()))));
        Seq<Seq<Platform>> boxes = shapes.map(all -> all.filter(Solids::isBox));
        Seq<Seq<Platform>> others = shapes.map(all -> all.reject(Solids::isBox));
        List<Rect> walls = new ArrayList<>();
        List<Rect> ledges = new ArrayList<>();
        if (shapes.forAll(Seq::isEmpty)) {
            return;
        }
        layer.grid().forEach((column, row, number) -> {
            for (Platform other : others.get(number - 1)) {
                add(platformOf(other.corners().map(layer.corner(column, row)::plus), other.isOneWay()));
            }
            for (Platform box : boxes.get(number - 1)) {
                // Most tiles join the one before, so that is done at once and they need not all be kept.
                if (!joinLast(box.isOneWay() ? ledges : walls, box.bounds().moved(layer.corner(column, row)))) {
                    budget.spend(BOX_BYTES, "platforms");
                }
            }
        });
        join(join(walls, false), true).forEach(box -> platforms.add(Platform.solid(box)));
        // Ledges one above another stay apart, since each can be stood on.
        join(ledges, false).forEach(box -> platforms.add(Platform.oneWay(box)));
    }

    private void add(TiledObject object, Labels layer) {
        Labels labels = object.labels.inside(layer);
        PlacedTile tile = object.tile;
        add(platformsOf(
                tile == null
                        ? ifMarked(object.form.outlines(), labels)
                        : shapes(tile, labels).map(shape -> shape.placed(object.form::place))));
    }

    private void add(Seq<Platform> more) {
        for (Platform platform : more) {
            budget.spend(BOX_BYTES + (long) CORNER_BYTES * platform.corners().size(), "platforms");
            platforms.add(platform);
        }
    }

    private static Seq<Platform> platformsOf(Seq<Shape> shapes) {
        return shapes.flatMap(
                shape -> platformOf(shape.corners(), shape.labels().mark(ONE_WAY)));
    }

    /** Corners that are all in one place make none. */
    private static Seq<Platform> platformOf(Seq<Vec> corners, boolean oneWay) {
        return corners.forAll(corner -> corner.equals(corners.head()))
                ? Array.empty()
                : Array.of(oneWay ? Platform.oneWay(corners) : Platform.solid(corners));
    }

    private static boolean isBox(Platform platform) {
        return platform.corners().equals(platform.bounds().corners());
    }

    private Seq<Shape> shapes(PlacedTile tile, Labels labels) {
        Seq<Shape> shapes = tile.shapes();
        return shapes.isEmpty()
                ? ifMarked(Array.of(tile.box().corners()), labels)
                : shapes.map(shape -> new Shape(shape.corners(), shape.labels().inside(labels)))
                        .filter(shape ->
                                isWanted(shape.labels()) || !shape.labels().denies(SOLID));
    }

    private Seq<Shape> ifMarked(Seq<Seq<Vec>> outlines, Labels labels) {
        return isWanted(labels) ? outlines.map(corners -> new Shape(corners, labels)) : Array.empty();
    }

    private boolean isWanted(Labels labels) {
        return everything || labels.mark(SOLID) || labels.mark(ONE_WAY);
    }

    /** Joins each box to the next along a row, or down a column, if that is as high, or as wide, and meets it. */
    private static List<Rect> join(List<Rect> boxes, boolean downward) {
        List<Rect> sorted = new ArrayList<>(boxes);
        sorted.replaceAll(box -> downward ? transposed(box) : box);
        sorted.sort(Comparator.comparingDouble(Rect::y)
                .thenComparingDouble(Rect::height)
                .thenComparingDouble(Rect::x));
        List<Rect> joined = new ArrayList<>();
        sorted.forEach(box -> joinLast(joined, box));
        joined.replaceAll(box -> downward ? transposed(box) : box);
        return joined;
    }

    /** Adds a box to the end of a list, and tells whether that only widened the last. */
    private static boolean joinLast(List<Rect> boxes, Rect box) {
        Rect last = boxes.isEmpty() ? null : boxes.get(boxes.size() - 1);
        if (last == null
                || last.y() != box.y()
                || last.height() != box.height()
                || box.x() < last.x()
                || box.x() >= last.right() + SLIGHT) {
            boxes.add(box);
            return false;
        }
        boxes.set(
                boxes.size() - 1,
                Rect.of(last.x(), last.y(), Math.max(last.right(), box.right()) - last.x(), last.height()));
        return true;
    }

    private static Rect transposed(Rect box) {
        return Rect.of(box.y(), box.x(), box.height(), box.width());
    }
}
