package dev.downbeat.canvas.internal.tiled;

import dev.downbeat.canvas.internal.assets.Asset;
import dev.downbeat.canvas.internal.assets.Budget;
import dev.downbeat.streams.internal.UserText;
import dev.downbeat.streams.internal.WholeFile;
import dev.downbeat.world.Walls;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import java.util.function.Function;

/** All that is in a map, with its groups taken apart. */
public final class MapContents {
    public final Rect bounds;
    public final Vec cell;
    public final Labels labels;
    public final MapNames names;
    public final Walls walls;
    final Seq<MapLayer> layers;
    final Asset file;
    private final Set<MapFiles.Named> named;
    private final Vec parallaxOrigin;

    /** A record, so that two pictures of one map at one time are equal. */
    private record Look(MapContents map, Duration time) implements Function<Rect, Picture> {
        @Override
        public Picture apply(Rect view) {
            return Picture.group(
                    map.layers.filter(layer -> layer.style().visible()).map(layer -> map.picture(layer, view, time)));
        }
    }

    MapContents(
            Seq<MapLayer> layers,
            Rect bounds,
            Vec cell,
            Vec parallaxOrigin,
            Labels labels,
            MapNames names,
            Asset file,
            Set<MapFiles.Named> named,
            Budget budget) {
        this.names = names;
        this.layers = layers;
        this.bounds = bounds;
        this.cell = cell;
        this.parallaxOrigin = parallaxOrigin;
        this.labels = labels;
        this.file = file;
        this.named = named;
        this.walls = Solids.marked(this, budget);
    }

    public String name() {
        return file.name();
    }

    /** Tells whether a file is this map, or one that it names, whether or not that had to be read. */
    boolean includes(Path other) {
        return (file instanceof Asset.OnDisk own && WholeFile.isSame(own.file(), other))
                || named.stream().anyMatch(it -> it.is(other));
    }

    public Picture picture(Duration time) {
        return Picture.inView(new Look(this, time));
    }

    /** A layer is where the artist put it when the middle of the view is at the parallax origin. */
    private Picture picture(MapLayer layer, Rect view, Duration time) {
        Vec away = view.centre().minus(parallaxOrigin);
        Vec parallax = layer.style().parallax();
        Vec shift = Vec.of(away.x() * (1 - parallax.x()), away.y() * (1 - parallax.y()));
        return styled(layer, layer.picture(view.moved(shift.times(-1)), time)).at(shift);
    }

    static Picture styled(MapLayer layer, Picture picture) {
        Picture tinted = layer.style().tint().on(picture);
        return layer.style().additive() ? tinted.additive() : tinted;
    }

    public Seq<TiledObject> objects() {
        return layers.flatMap(layer -> layer instanceof ObjectLayer objects ? objects.objects() : Array.empty());
    }

    /** Returns the tile in the cell at a place, on the top layer that has one there. */
    public Option<TiledObject> tileAt(Vec place) {
        return layers.reverseIterator()
                .flatMap(layer -> layer instanceof TileLayer tiles ? tiles.at(place) : Option.none())
                .headOption();
    }

    /** Returns this with only the layers that have a name, or are in a group that has it. */
    public MapContents only(String name) {
        Seq<MapLayer> found = layers.filter(layer -> layer.style().names().contains(name));
        if (found.isEmpty()) {
            names.checkNotSkipped(name);
            throw new IllegalArgumentException(
                    "there is no layer " + UserText.quoted(name) + "; " + name() + " has " + layerNames());
        }
        return with(found);
    }

    /** Returns this without the layers and groups that have a name, and the objects that have it for their type. */
    public MapContents without(String name) {
        names.checkTypeOrLayer(name);
        return with(layers.filter(layer -> !layer.style().names().contains(name))
                .map(layer -> layer instanceof ObjectLayer objects ? objects.withoutType(name) : layer));
    }

    private String layerNames() {
        return UserText.printable(layers.flatMap(layer -> layer.style().names().reverse())
                .distinct()
                .mkString("[", ", ", "]"));
    }

    private MapContents with(Seq<MapLayer> layers) {
        return new MapContents(layers, bounds, cell, parallaxOrigin, labels, names, file, named, new Budget(file));
    }
}
