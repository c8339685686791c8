package dev.downbeat.canvas.internal.tiled;

import dev.downbeat.canvas.internal.assets.Asset;
import dev.downbeat.canvas.internal.assets.Budget;
import dev.downbeat.canvas.internal.assets.Documents;
import dev.downbeat.canvas.internal.assets.Element;
import dev.downbeat.canvas.internal.assets.ImageFiles;
import dev.downbeat.streams.internal.Skips;
import dev.downbeat.streams.internal.WholeFile;
import dev.downbeat.world.picture.Sprite;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The files that one map names. Each is read once, and together they keep within a limit. */
final class MapFiles {
    private static final int MOST_FILES = 10_000;
    private static final List<String> PATH_KEYS = List.of("source", "image", "template");

    /** What a property takes of the heap once it is read, and a letter of a polygon's points while it is. */
    private static final int PROPERTY_BYTES = 160;

    private static final int POINT_LETTER_BYTES = 25;

    final Budget budget;
    final Skips skips;

    /** Every file that its documents name, read or not. */
    final Set<Named> named = new HashSet<>();

    private final Asset map;
    private final Map<Asset, Element> documents = new HashMap<>();
    private final Map<List<Object>, Sprite> images = new HashMap<>();
    private int read;

    /** A path that a document holds. */
    record Named(Asset from, String path) {
        boolean is(Path file) {
            try {
                return from.follow(path, it -> it instanceof Asset.OnDisk own && WholeFile.isSame(own.file(), file));
            } catch (IllegalArgumentException noFile) {
                return false;
            }
        }
    }

    MapFiles(Asset map) {
        this.map = map;
        budget = new Budget(map);
        skips = new Skips(map.name());
    }

    Element document(Asset file) throws IOException {
        Element known = documents.get(file);
        if (known == null) {
            known = Documents.read(counted(file), budget);
            spendOn(known, false);
            noteNamesIn(known);
            documents.put(file, known);
        }
        return known;
    }

    private void spendOn(Element element, boolean inProperties) {
        budget.borrow((long) POINT_LETTER_BYTES * element.string("points", "").length(), "points");
        if (inProperties) {
            budget.spend(
                    (long) PROPERTY_BYTES
                            * (element.has("name") || element.isInArray()
                                    ? 1
                                    : element.attributes().size()),
                    "properties");
        }
        element.children()
                .forEach(child -> spendOn(child, inProperties || child.name().endsWith("properties")));
    }

    private void noteNamesIn(Element element) {
        boolean fileProperty = element.string("type", "").equals("file");
        element.attributes().forEach((key, path) -> {
            if (PATH_KEYS.contains(key) || (fileProperty && key.equals("value"))) {
                named.add(new Named(element.file(), path));
            }
        });
        element.children().forEach(this::noteNamesIn);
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
                    known = keyed(ImageFiles.read(counted(file), budget), clear.rgb());
                    images.put(List.of(file, clear), known);
                }
                return known;
            }));
        }
        return xml.flatMap(it -> it.child("data")).map(data -> keyed(embedded(data), clear.rgb()));
    }

    /** Tells whether the image that a tileset or an image layer names is not there. */
    static boolean lacksImage(Element owner) {
        return lacks(owner, imagePath(owner));
    }

    /** Tells whether an element holds a path, at which there is nothing to read. */
    static boolean lacks(Element from, String path) {
        return !path.isEmpty() && from.file().lacks(path);
    }

    private static String imagePath(Element owner) {
        return owner.child("image").map(xml -> xml.string("source", "")).orElseGet(() -> owner.string("image", ""));
    }

    private Asset counted(Asset file) {
        if (++read > MOST_FILES) {
            throw new Skips.Refusal(map.name() + " names more than " + MOST_FILES + " files");
        }
        return file;
    }

    private Sprite embedded(Element data) {
        try {
            return ImageFiles.decode(
                    new ByteArrayInputStream(TileData.base64(data, data.text())),
                    "an image in " + data.file().name(),
                    budget);
        } catch (IOException e) {
            throw data.fault("an image in it is cut short");
        }
    }

    private Sprite keyed(Sprite image, int clear) {
        if (clear < 0) {
            return image;
        }
        budget.borrow(2L * Integer.BYTES * image.width() * image.height(), "images");
        int[] argb = new int[image.width() * image.height()];
        for (int i = 0; i < argb.length; i++) {
            int pixel = image.argb(i % image.width(), i / image.width());
            argb[i] = pixel == (0xFF000000 | clear) ? 0 : pixel;
        }
        return Sprite.of(image.width(), image.height(), argb);
    }
}
