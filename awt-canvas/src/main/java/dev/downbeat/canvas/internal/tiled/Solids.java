package dev.downbeat.canvas.internal.tiled;

import dev.downbeat.canvas.internal.assets.Budget;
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
    private static final String SOLID = "solid";
    private static final String ONE_WAY = "oneway";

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
        return new Solids(true, new Budget(map.files.get(0))).in(map);
    }

    private Seq<Platform> in(MapContents map) {
        for (MapLayer layer : map.layers) {
            if (layer instanceof TileLayer tiles) {
                add(tiles);
            } else if (layer instanceof ObjectLayer objects) {
                objects.objects().forEach(object -> add(object, objects.style().labels()));
            }
        }
        return Array.ofAll(platforms);
    }

    private void add(TileLayer layer) {
        Seq<Labels> labels = layer.palette()
                .map(tile -> tile.tile().labels().over(layer.style().labels()));
        Seq<Boolean> oneWay = labels.map(it -> it.mark(ONE_WAY));
        Seq<Seq<Platform>> shapes = layer.palette()
                .zipWith(
                        labels,
                        (tile, own) ->
                                platformsOf(shapes(tile, own, layer.style().labels()), own));
        Seq<Seq<Rect>> boxes = shapes.map(all -> all.filter(Solids::isBox).map(Platform::bounds));
        Seq<Seq<Platform>> others = shapes.map(all -> all.reject(Solids::isBox));
        List<Rect> walls = new ArrayList<>();
        List<Rect> ledges = new ArrayList<>();
        if (shapes.forAll(Seq::isEmpty)) {
            return;
        }
        layer.grid().forEach((column, row, number) -> {
            for (Platform other : others.get(number - 1)) {
                add(platformsOf(
                        Array.of(other.corners().map(layer.corner(column, row)::plus)), labels.get(number - 1)));
            }
            for (Rect box : boxes.get(number - 1)) {
                // Most tiles join the one before, so that is done at once and they need not all be kept.
                if (!joinLast(oneWay.get(number - 1) ? ledges : walls, box.moved(layer.corner(column, row)))) {
                    budget.spend(BOX_BYTES, "platforms");
                }
            }
        });
        join(join(walls, false), true).forEach(box -> platforms.add(Platform.solid(box)));
        // Ledges one above another stay apart, since each can be stood on.
        join(ledges, false).forEach(box -> platforms.add(Platform.oneWay(box)));
    }

    private void add(TiledObject object, Labels layer) {
        Labels labels = object.labels.over(layer);
        PlacedTile tile = object.tile;
        Seq<Seq<Vec>> shapes = tile == null
                ? object.form.outlines().filter(any -> isWanted(labels, layer))
                : shapes(tile, labels, layer).map(shape -> shape.map(object.form::place));
        add(platformsOf(shapes, labels));
    }

    private void add(Seq<Platform> more) {
        for (Platform platform : more) {
            budget.spend(BOX_BYTES + (long) CORNER_BYTES * platform.corners().size(), "platforms");
            platforms.add(platform);
        }
    }

    private static Seq<Platform> platformsOf(Seq<Seq<Vec>> shapes, Labels labels) {
        return shapes.filter(shape -> shape.exists(corner -> !corner.equals(shape.head())))
                .map(labels.mark(ONE_WAY) ? Platform::oneWay : Platform::solid);
    }

    private static boolean isBox(Platform platform) {
        return platform.corners().equals(platform.bounds().corners());
    }

    private Seq<Seq<Vec>> shapes(PlacedTile tile, Labels labels, Labels layer) {
        Seq<Seq<Vec>> shapes = tile.shapes();
        if (shapes.isEmpty()) {
            return isWanted(labels, layer) ? Array.of(tile.box().corners()) : Array.empty();
        }
        return isWanted(labels, layer) || !labels.denies(SOLID) ? shapes : Array.empty();
    }

    private boolean isWanted(Labels labels, Labels layer) {
        return everything || labels.mark(SOLID) || labels.mark(ONE_WAY) || (layer.mark(SOLID) && !labels.denies(SOLID));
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
