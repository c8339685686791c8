package dev.downbeat.canvas;

import dev.downbeat.canvas.internal.tiled.MapNames;
import dev.downbeat.canvas.internal.tiled.TiledObject;
import dev.downbeat.streams.internal.StandIn;
import dev.downbeat.streams.internal.UserText;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;
import io.vavr.Tuple;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.Stream;
import io.vavr.control.Option;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Something that an artist placed in a {@link TiledMap}: a point, a shape or a tile. Whatever it does not say itself, it
 * has from its template and its tile. Places are on the map, in its pixels. Immutable.
 */
public final class MapObject {
    static {
        StandIn.summary(MapObject.class, MapObject::parts);
    }

    private final TiledObject object;
    private final MapNames names;

    MapObject(TiledObject object, MapNames names) {
        this.object = object;
        this.names = names;
    }

    /** Returns the number by which other objects' properties refer to it; 0 for a layer's tile. */
    public int id() {
        return object.id;
    }

    /** Returns its name, which may be empty. */
    public String name() {
        return object.name;
    }

    /** Returns what Tiled calls its class, or its type, which may be empty. */
    public String type() {
        return object.labels.type();
    }

    /** Returns the middle of its {@link #bounds}, which is where to spawn an entity for it. */
    public Vec place() {
        return bounds().centre();
    }

    /** Returns the least upright rectangle round it. A point's has no size. */
    public Rect bounds() {
        return object.form.bounds();
    }

    /** Returns how far it is turned clockwise, in radians. Its points, bounds and picture are turned already. */
    public double angle() {
        return object.form.angle();
    }

    /** Returns the points of a polygon or a polyline, the one of a point, or else the four corners of its box. */
    public Seq<Vec> points() {
        return object.form.points();
    }

    /** Returns its tile at a time, with its {@link #place} at the origin. An object that is no tile has an empty one. */
    public Picture picture(Duration time) {
        return object.picture(time).at(place().times(-1));
    }

    /**
     * Returns its custom properties, as Tiled writes them. A text object's words are under {@code "text"}.
     *
     * <p>The members of a class are named as in {@code outer.inner}, and the items of a list as in {@code loot.0}.
     */
    public Map<String, String> properties() {
        return object.labels.properties();
    }

    /**
     * Returns a property that is a number, or {@code otherwise} if there is none of that name.
     *
     * @throws IllegalArgumentException if it is not a number, or the name is a slip for one in the map
     */
    public double number(String property, double otherwise) {
        Option<String> written = property(property);
        try {
            return written.map(Double::parseDouble).getOrElse(otherwise);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(
                    this + " has " + UserText.quoted(written.get()) + " for its " + property + ", which is no number",
                    e);
        }
    }

    /**
     * Tells whether it has a property that is true.
     *
     * @throws IllegalArgumentException if the name is a slip for one in the map
     */
    public boolean is(String property) {
        return property(property).contains("true");
    }

    /**
     * Returns the items of a property that is a list, or none if there is no such property.
     *
     * @throws IllegalArgumentException if the name is a slip for one in the map
     */
    public Seq<String> list(String property) {
        names.checkProperty(property);
        return Stream.from(0)
                .map(index -> properties().get(property + "." + index))
                .takeWhile(Option::isDefined)
                .map(Option::get)
                .toVector();
    }

    boolean isA(String type) {
        return object.kind().equals(type);
    }

    private Option<String> property(String name) {
        names.checkProperty(name);
        return properties().get(name);
    }

    private Tuple parts() {
        return Tuple.of(id(), name(), type(), points(), angle(), properties());
    }

    /** Two objects are equal if all but their pictures are. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MapObject that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    @Override
    public String toString() {
        return "object " + id() + (name().isEmpty() ? "" : " " + UserText.quoted(name())) + " of layer "
                + UserText.quoted(object.layer);
    }
}
