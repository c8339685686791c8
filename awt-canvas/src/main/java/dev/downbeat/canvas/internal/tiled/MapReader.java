package dev.downbeat.canvas.internal.tiled;

import dev.downbeat.canvas.internal.assets.Asset;
import dev.downbeat.canvas.internal.assets.Element;
import dev.downbeat.streams.internal.Skips;
import dev.downbeat.streams.internal.UserText;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Sprite;
import io.vavr.collection.Array;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/** Reads a map from Tiled. Where its XML and its JSON have different names for a thing, both are looked for. */
public final class MapReader {
    private static final int LONGEST_SIDE = 1 << 16;
    private static final int MOST_CELLS = 1 << 25;
    private static final int MOST_LAYERS = 1000;
    private static final int PALETTE_BYTES = 400;
    private static final Tint GREY = new Tint(0xA0A0A4, 1);

    private final MapFiles files;
    private final Skips skips;
    private final Tilesets tilesets;
    private final List<MapLayer> layers = new ArrayList<>();
    private final Element map;
    private final Vec cell;
    private long cells;

    private MapReader(Asset file) throws IOException {
        files = new MapFiles(file);
        skips = files.skips;
        map = files.document(file);
        if (!map.has("orientation")) {
            throw map.fault("it is not a map from Tiled, since it has no \"orientation\"; use a .tmx or .tmj file");
        }
        if (!map.string("orientation").equalsIgnoreCase("orthogonal")) {
            throw map.fault(
                    "it is " + UserText.quoted(map.string("orientation")) + "; only orthogonal maps can be read");
        }
        cell = Vec.of(map.whole("tilewidth", 1, LONGEST_SIDE), map.whole("tileheight", 1, LONGEST_SIDE));
        tilesets = new Tilesets(files, cell);
    }

    public static MapContents read(Asset file) throws IOException {
        return new MapReader(file).contents();
    }

    private MapContents contents() {
        tilesets.listedIn(map);
        readLayers(map, LayerStyle.OUTERMOST);
        if (!skips.list().isEmpty() && layers.stream().allMatch(MapReader::isEmpty)) {
            throw skips.nothingLeft();
        }
        MapContents contents = new MapContents(
                Array.ofAll(layers),
                bounds(),
                cell,
                Vec.of(map.number("parallaxoriginx", 0), map.number("parallaxoriginy", 0)),
                skips.read("its properties", () -> Labels.of(map)).orElse(Labels.NONE),
                new MapNames(map.file().name(), layers, skips),
                map.file(),
                files.named,
                files.budget);
        skips.report();
        return contents;
    }

    private static boolean isEmpty(MapLayer layer) {
        return layer instanceof TileLayer tiles
                ? tiles.grid().isEmpty()
                : layer instanceof ObjectLayer objects && objects.objects().isEmpty();
    }

    /** An infinite map reaches as far as its chunks do. */
    private Rect bounds() {
        if (!map.flag("infinite", false)) {
            return Rect.of(
                    0,
                    0,
                    cell.x() * map.whole("width", 1, LONGEST_SIDE),
                    cell.y() * map.whole("height", 1, LONGEST_SIDE));
        }
        Array<Vec> corners = Array.ofAll(layers)
                .flatMap(layer ->
                        layer instanceof TileLayer tiles && !tiles.grid().isEmpty()
                                ? List.of(
                                        Vec.of(cell.x() * tiles.grid().left, cell.y() * tiles.grid().top),
                                        Vec.of(cell.x() * tiles.grid().right, cell.y() * tiles.grid().bottom))
                                : List.of());
        return corners.isEmpty() ? Rect.of(0, 0, cell.x(), cell.y()) : Rect.around(corners);
    }

    private void readLayers(Element parent, LayerStyle outer) {
        for (Element layer : parent.children("layers", "layer", "objectgroup", "imagelayer", "group")) {
            skips.read(layer.describe(), layer.string("name", ""), () -> readLayer(layer, outer.inner(layer, skips)));
            if (layers.size() > MOST_LAYERS) {
                throw pastLimit("it has more than " + MOST_LAYERS + " layers");
            }
        }
    }

    private Element readLayer(Element layer, LayerStyle style) {
        String kind = layer.name().equals("layers") ? layer.string("type") : layer.name();
        switch (kind) {
            case "group" -> readLayers(layer, style);
            case "layer", "tilelayer" -> layers.add(tiles(layer, style));
            case "objectgroup" -> layers.add(objects(layer, style));
            case "imagelayer" -> layers.add(image(layer, style));
            default ->
                throw layer.fault(layer.describe() + " is a " + UserText.quoted(kind)
                        + "; only tile, object, image and group layers can be read");
        }
        return layer;
    }

    private IllegalArgumentException pastLimit(String what) {
        return new Skips.Refusal(map.file().name() + ": " + what);
    }

    /** A hidden layer often holds a sketch to trace, which is not shipped. One with no image still has its offset. */
    private MapLayer image(Element layer, LayerStyle style) {
        Optional<Sprite> image = !style.visible() && MapFiles.lacksImage(layer) ? Optional.empty() : files.image(layer);
        return image.isEmpty()
                ? ObjectLayer.of(style, Array.empty(), false, GREY)
                : ImageLayer.of(style, image.get(), layer.flag("repeatx", false), layer.flag("repeaty", false));
    }

    private TileLayer tiles(Element layer, LayerStyle style) {
        Element data = layer.child("data").orElse(layer);
        List<Element> chunks = data.children("chunk", "chunks");
        TileGrid grid = new TileGrid(files.budget);
        List<PlacedTile> palette = new ArrayList<>();
        Map<Integer, Integer> numbers = new HashMap<>();
        IntUnaryOperator numberOf = id -> numbers.computeIfAbsent(id, unseen -> addTile(palette, unseen));
        chunks.forEach(chunk -> fill(grid, numberOf, layer, data, chunk, chunk));
        if (chunks.isEmpty() && !data.string("data", data.text()).isBlank()) {
            fill(grid, numberOf, layer, data, data, layer);
        }
        String order = map.string("renderorder", "right-down");
        if (!order.matches("(right|left)-(down|up)")) {
            skips.add("the render order " + UserText.quoted(order), "use one such as right-down");
        }
        return TileLayer.of(style, grid, Array.ofAll(palette), cell, order);
    }

    /** Returns a tile's number in a layer, which is that of an empty cell if it is skipped. */
    private int addTile(List<PlacedTile> palette, int id) {
        files.budget.spend(PALETTE_BYTES, "tiles");
        if (palette.size() == TileGrid.MOST) {
            throw pastLimit("a layer has more than " + TileGrid.MOST + " different tiles");
        }
        Optional<Tileset.Tile> tile = tilesets.tile(map, id);
        tile.ifPresent(found -> palette.add(PlacedTile.inCell(found, id, cell)));
        return tile.isPresent() ? palette.size() : 0;
    }

    /** Puts in the grid the ids that a holder has for an area. */
    private void fill(
            TileGrid grid, IntUnaryOperator numberOf, Element layer, Element format, Element holder, Element area) {
        int left = area.whole("x", -LONGEST_SIDE, LONGEST_SIDE, 0);
        int top = area.whole("y", -LONGEST_SIDE, LONGEST_SIDE, 0);
        int width = area.whole("width", 0, LONGEST_SIDE);
        int height = area.whole("height", 0, LONGEST_SIDE);
        cells += (long) width * height;
        if (cells > MOST_CELLS) {
            throw pastLimit("its layers have more than " + MOST_CELLS + " cells between them");
        }
        String text = holder.string("data", holder.text());
        files.budget.borrow(format.string("encoding", "").equals("base64") ? 3L * text.length() : 0, "cells");
        TileData.decode(layer, format, text, width * height, (index, id) -> {
            int number = (id & ~PlacedTile.FLIP_BITS) == 0 ? 0 : numberOf.applyAsInt(id);
            if (number != 0) {
                grid.set(left + index % width, top + index / width, number);
            }
        });
    }

    private ObjectLayer objects(Element layer, LayerStyle style) {
        ObjectReader reader = new ObjectReader(map, files, tilesets);
        String where = " of " + layer.describe();
        List<TiledObject> objects = new ArrayList<>();
        for (Element object : layer.children("object", "objects")) {
            String kind = object.string("class", object.string("type", ""));
            String id = object.string("id", "");
            skips.read(
                            (id.length() < 10 && id.chars().allMatch(Character::isDigit) ? "object " + id : "an object")
                                    + where,
                            kind.isEmpty() ? object.string("name", "") : kind,
                            () -> reader.read(object, style))
                    .ifPresent(objects::add);
        }
        return ObjectLayer.of(
                style,
                Array.ofAll(objects),
                !layer.string("draworder", "topdown").equals("index"),
                Tint.of(layer, "color", GREY));
    }
}
