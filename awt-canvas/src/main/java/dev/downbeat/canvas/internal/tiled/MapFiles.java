package dev.downbeat.canvas.internal.tiled;

import dev.downbeat.canvas.internal.assets.Asset;
import dev.downbeat.canvas.internal.assets.Documents;
import dev.downbeat.canvas.internal.assets.Element;
import dev.downbeat.canvas.internal.assets.ImageFiles;
import dev.downbeat.world.picture.Sprite;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The files that one map names. Each is read once, and together they keep within a limit. */
final class MapFiles {
    private static final long MOST_PIXELS = 1 << 27;
    private static final int MOST_FILES = 10_000;
    private static final int MOST_MISSED = 10_000;

    private final List<Asset> read = new ArrayList<>();
    private final Map<Asset, Element> documents = new HashMap<>();
    private final Map<List<Object>, Sprite> images = new HashMap<>();
    private long pixels;
    private int missed;

    List<Asset> all() {
        return read;
    }

    Element document(Asset file) throws IOException {
        Element known = documents.get(file);
        if (known == null) {
            known = Documents.read(counted(file));
            documents.put(file, known);
        }
        return known;
    }

    /** Returns the document at a path that an element holds. */
    Element document(Element from, String key) {
        return from.file().follow(from.string(key), this::document);
    }

    /** Returns the image of a tileset, a tile or an image layer, if it has one. */
    Optional<Sprite> image(Element owner) {
        Optional<Element> xml = owner.child("image");
        Element image = xml.orElse(owner);
        Tint clear = Tint.of(image, xml.isPresent() ? "trans" : "transparentcolor", new Tint(-1, 0));
        String path = imagePath(owner);
        if (!path.isEmpty()) {
            return Optional.of(image.file().follow(path, file -> {
                Sprite known = images.get(List.of(file, clear));
                if (known == null) {
                    known = keyed(ImageFiles.read(counted(file)), clear.rgb(), owner);
                    images.put(List.of(file, clear), known);
                }
                return known;
            }));
        }
        return xml.flatMap(it -> it.child("data")).map(data -> keyed(embedded(data), clear.rgb(), owner));
    }

    /** Tells whether the image that a tileset or an image layer names is not there. */
    static boolean lacksImage(Element owner) {
        return lacks(owner, imagePath(owner));
    }

    /** Tells whether an element holds a path, at which there is nothing to read. */
    static boolean lacks(Element from, String path) {
        try {
            return !path.isEmpty()
                    && from.file().follow(path, file -> {
                        file.open().close();
                        return false;
                    });
        } catch (IllegalArgumentException missing) {
            return true;
        }
    }

    private static String imagePath(Element owner) {
        return owner.child("image").map(xml -> xml.string("source", "")).orElseGet(() -> owner.string("image", ""));
    }

    /** Counts pixels that are about to be kept. */
    void spend(long more, Element on) {
        pixels += more;
        if (pixels > MOST_PIXELS) {
            throw on.fault("the map's images and tiles have more than " + MOST_PIXELS + " pixels between them");
        }
    }

    /** Counts a tile that its tileset lacks. They have no pixels, so nothing else keeps their number down. */
    void miss(Element tileset) {
        if (++missed > MOST_MISSED) {
            throw tileset.fault("the map uses more than " + MOST_MISSED + " tiles that its tilesets lack");
        }
    }

    private Asset counted(Asset file) {
        read.add(file);
        if (read.size() > MOST_FILES) {
            throw new IllegalArgumentException(read.get(0).name() + " names more than " + MOST_FILES + " files");
        }
        return file;
    }

    private static Sprite embedded(Element data) {
        try {
            return ImageFiles.decode(
                    TileData.base64(data, data.text()),
                    "an image in " + data.file().name());
        } catch (IOException e) {
            throw data.fault("an image in it is cut short");
        }
    }

    private Sprite keyed(Sprite image, int clear, Element owner) {
        spend((long) image.width() * image.height(), owner);
        if (clear < 0) {
            return image;
        }
        int[] argb = new int[image.width() * image.height()];
        for (int i = 0; i < argb.length; i++) {
            int pixel = image.argb(i % image.width(), i / image.width());
            argb[i] = pixel == (0xFF000000 | clear) ? 0 : pixel;
        }
        return Sprite.of(image.width(), image.height(), argb);
    }
}
