package dev.downbeat.canvas.internal.tiled;

import dev.downbeat.streams.internal.Skips;
import dev.downbeat.streams.internal.Spelling;
import dev.downbeat.streams.internal.UserText;
import io.vavr.collection.Seq;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The names that a whole map uses. Asking for another finds nothing, unless it is so like one that it must be a slip. */
public final class MapNames {
    public final Seq<String> skipped;

    private final String file;
    private final Map<String, String> reasons;
    private final Set<String> types = new LinkedHashSet<>();
    private final Set<String> typesAndLayers = new LinkedHashSet<>();
    private final Set<String> properties = new LinkedHashSet<>();

    MapNames(String file, List<MapLayer> layers, Skips skips) {
        skipped = skips.list();
        reasons = skips.reasons();
        this.file = file;
        for (MapLayer layer : layers) {
            layer.style().names().forEach(typesAndLayers::add);
            if (layer instanceof TileLayer tiles) {
                tiles.palette()
                        .flatMap(tile -> tile.tile()
                                .labels()
                                .over(layer.style().labels())
                                .properties()
                                .keySet())
                        .forEach(properties::add);
            } else if (layer instanceof ObjectLayer objects) {
                for (TiledObject object : objects.objects()) {
                    types.add(object.kind());
                    object.labels.properties().forEach(property -> properties.add(property._1));
                }
            }
        }
        typesAndLayers.addAll(types);
        typesAndLayers.addAll(reasons.keySet());
    }

    /** For a name by which nothing was found. */
    void checkNotSkipped(String name) {
        if (reasons.containsKey(name)) {
            throw new IllegalArgumentException(file + ": " + reasons.get(name));
        }
    }

    public void checkType(String type) {
        if (!types.contains(type)) {
            checkNotSkipped(type);
        }
        check("object of the class", type, types, "objects()");
    }

    void checkTypeOrLayer(String name) {
        check("layer or object", name, typesAndLayers, "objects()");
    }

    public void checkProperty(String property) {
        check("object with the property", property, properties, "properties()");
    }

    private void check(String what, String asked, Set<String> known, String unchecked) {
        Spelling.meant(asked, known).forEach(meant -> {
            throw new IllegalArgumentException(file + " has no " + what + " " + UserText.quoted(asked)
                    + "; did you mean " + UserText.quoted(meant) + "? If not, rename one, or look in " + unchecked);
        });
    }
}
