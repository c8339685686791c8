package dev.downbeat.canvas.internal.tiled;

import dev.downbeat.canvas.internal.assets.Element;
import dev.downbeat.streams.internal.UserText;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.kit.Animation;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.picture.Sprite;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Seq;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A tileset while its map is read: one image cut into a grid, or an image for each tile. Only tiles in use are cut. */
final class Tileset {
    private static final int MOST = 1 << 16;
    private static final int MOST_ID = 1 << 28;
    private static final int TILE_BYTES = 1000;
    private static final List<String> ALIGNMENTS =
            List.of("topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright");

    /**
     * A tile before it is flipped or placed.
     *
     * @param unit its frames, each stretched to a square of side 1 about the origin
     * @param shapes its collision shapes, in its own pixels
     */
    record Tile(Tileset tileset, Animation unit, Vec size, Labels labels, Seq<Shape> shapes) {}

    /** A polygon or a line that may block. */
    record Shape(Seq<Vec> corners, Labels labels) {
        Shape placed(UnaryOperator<Vec> place) {
            return new Shape(corners.map(place), labels);
        }
    }

    final Vec offset;

    /** The point of a tile object that its x and y give, as shares of its width and height. */
    final Vec anchor;

    final boolean fillsCell;
    final boolean keepsAspect;

    private final Element element;
    private final MapFiles files;
    private final Vec cell;
    private final @Nullable Sprite sheet;
    private final Map<Integer, Element> described = new HashMap<>();
    private final Map<Integer, Optional<Sprite>> sprites = new HashMap<>();
    private final Map<Integer, Tile> tiles = new HashMap<>();

    Tileset(Element element, MapFiles files, Vec cell) {
        if (!element.has("tilewidth") || element.has("orientation")) {
            throw element.fault("it is not a tileset from Tiled; use a .tsx or .tsj file");
        }
        this.element = element;
        this.files = files;
        this.cell = cell;
        this.sheet = files.image(element).orElse(null);
        this.offset = element.child("tileoffset")
                .map(it -> Vec.of(it.number("x", 0), it.number("y", 0)))
                .orElse(Vec.ZERO);
        this.anchor = anchor(element);
        this.fillsCell = element.string("tilerendersize", "").equals("grid");
        this.keepsAspect = element.string("fillmode", "").equals("preserve-aspect-fit");
        for (Element tile : element.children("tile", "tiles")) {
            if (tile.has("id") || tile.name().equals("tile")) {
                described.put(tile.whole("id", 0, MOST_ID), tile);
            } else {
                // Before Tiled 1.2, JSON had them in one object, under their ids.
                tile.children().forEach(keyed -> described.put(keyed.id(keyed.name()), keyed));
            }
        }
    }

    private static Vec anchor(Element element) {
        String alignment = element.string("objectalignment", "unspecified");
        int index = ALIGNMENTS.indexOf(alignment.equals("unspecified") ? "bottomleft" : alignment);
        if (index < 0) {
            throw element.fault(element.describe() + " has the object alignment " + UserText.quoted(alignment)
                    + "; use one of " + ALIGNMENTS);
        }
        return Vec.of(index % 3 / 2.0, Math.floorDiv(index, 3) / 2.0);
    }

    /** Returns the tile with a number. One that was deleted after it was placed is marked, as it is in Tiled. */
    Tile tile(int id) {
        Tile known = tiles.get(id);
        if (known == null) {
            files.budget.spend(TILE_BYTES, "tiles");
            Optional<Element> tile = Optional.ofNullable(described.get(id));
            known = new Tile(
                    this,
                    animation(id, tile),
                    sprite(id).map(it -> Vec.of(it.width(), it.height())).orElse(cell),
                    labels(id, tile),
                    Array.ofAll(tile.flatMap(it -> it.child("objectgroup")).stream()
                            .flatMap(shapes -> shapes.children("object", "objects").stream())
                            .flatMap(shape -> files
                                    .skips
                                    .read("a shape of tile " + id + " of " + element.describe(), () -> shapes(shape))
                                    .stream())
                            .flatMap(Seq::toJavaStream)));
            tiles.put(id, known);
        }
        return known;
    }

    /** One that is said not to be solid, such as a hitbox, is no collision shape. */
    private Seq<Shape> shapes(Element own) {
        ObjectReader.Instance shape = ObjectReader.Instance.of(own, files);
        Labels labels = shape.labels();
        return labels.denies(Labels.SOLID) && !labels.mark(Labels.ONE_WAY)
                ? Array.empty()
                : Form.of(shape.object()).outlines().map(corners -> new Shape(corners, labels));
    }

    private Labels labels(int id, Optional<Element> tile) {
        Labels old = element.child("tileproperties")
                .flatMap(byId -> byId.child(String.valueOf(id)))
                .map(members -> new Labels("", Labels.members(members, "", LinkedHashMap.empty())))
                .orElse(Labels.NONE);
        return tile.map(Labels::of).orElse(Labels.NONE).over(old);
    }

    /** Tiled stays for ever on a frame of no length, which is how an artist has an animation play once. */
    private Animation animation(int id, Optional<Element> tile) {
        Animation animation = null;
        for (Element listed : tile.map(it -> it.children("animation")).orElse(List.of())) {
            for (Element frame : listed.has("tileid") ? List.of(listed) : listed.children("frame")) {
                Picture picture = unit(frame.whole("tileid", 0, MOST_ID));
                Duration length = Duration.ofMillis(frame.whole("duration", 0, 86_400_000));
                animation = animation == null ? Animation.of(picture, length) : animation.then(picture, length);
                if (length.isZero()) {
                    return animation.times(1);
                }
            }
        }
        return animation == null ? Animation.of(unit(id), Duration.ZERO) : animation;
    }

    private Picture unit(int id) {
        return sprite(id)
                .map(it -> Picture.sprite(it, 1, 1))
                .orElseGet(() -> EditorMarks.missingTile(cell).scaled(1 / cell.x(), 1 / cell.y()));
    }

    private Optional<Sprite> sprite(int id) {
        return sprites.computeIfAbsent(id, key -> {
            Optional<Sprite> found = sheet == null ? own(id) : cut(sheet, id);
            if (found.isEmpty()) {
                files.skips.add(
                        "tile " + id + " of " + element.describe(),
                        "there is none, so it is a crossed box, as in Tiled");
            }
            return found;
        });
    }

    private Optional<Sprite> own(int id) {
        Element tile = described.get(id);
        return tile == null
                ? Optional.empty()
                : files.image(tile).map(image -> {
                    int x = tile.whole("x", 0, image.width() - 1, 0);
                    int y = tile.whole("y", 0, image.height() - 1, 0);
                    int width = tile.whole("width", 1, image.width() - x, image.width() - x);
                    int height = tile.whole("height", 1, image.height() - y, image.height() - y);
                    return width == image.width() && height == image.height()
                            ? image
                            : part(image, x, y, width, height);
                });
    }

    /** Like Tiled, it goes by the image as it is now, and not by the columns that the file remembers. */
    private Optional<Sprite> cut(Sprite image, int id) {
        int width = element.whole("tilewidth", 1, MOST);
        int height = element.whole("tileheight", 1, MOST);
        int margin = element.whole("margin", 0, MOST, 0);
        int spacing = element.whole("spacing", 0, MOST, 0);
        int columns = Math.max(0, (image.width() - margin + spacing) / (width + spacing));
        int rows = Math.max(0, (image.height() - margin + spacing) / (height + spacing));
        if (id >= columns * rows) {
            return Optional.empty();
        }
        int x = margin + id % columns * (width + spacing);
        int y = margin + id / columns * (height + spacing);
        return Optional.of(part(image, x, y, width, height));
    }

    private Sprite part(Sprite image, int x, int y, int width, int height) {
        files.budget.spend((long) Integer.BYTES * width * height, "tiles");
        return image.part(x, y, width, height);
    }
}
