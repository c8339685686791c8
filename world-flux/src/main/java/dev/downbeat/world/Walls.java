package dev.downbeat.world;

import dev.downbeat.streams.internal.StandIn;
import dev.downbeat.world.geometry.Hitbox;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.internal.value.Bits;
import dev.downbeat.world.internal.walls.BoxGrid;
import dev.downbeat.world.internal.walls.Outlines;
import dev.downbeat.world.internal.walls.Routes;
import dev.downbeat.world.internal.walls.Sweep;
import dev.downbeat.world.kit.Platform;
import io.vavr.Lazy;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The walls of a level: shapes that stand still. Give them to a world with {@link World#walls(Walls)}, or ask them for a line
 * of sight or a way round. Immutable. Making one takes time in proportion to its size, so keep it.
 *
 * <p>A {@linkplain Platform#oneWay(Rect) one-way} platform is a floor for a jumper, and no wall to anything else.
 */
public final class Walls {
    static {
        // A checksum is taken at every bar, so it must not cost as much as the level is large.
        StandIn.summary(Walls.class, it -> it.digest);
    }

    /** No walls. */
    public static final Walls NONE = new Walls(Array.empty());

    private static final int MOST_SIZES = 32;

    private final Seq<Platform> platforms;
    private final transient long digest;
    private final transient Lazy<BoxGrid> grid;
    private final transient Lazy<Outlines> outlines;
    private final transient Map<Double, Routes> routes = new ConcurrentHashMap<>();

    /**
     * Where a ray meets a wall.
     *
     * @param place the point on the wall
     * @param normal the unit vector out of the wall
     */
    public record Spot(Vec place, Vec normal) {}

    private Walls(Seq<Platform> platforms) {
        this.platforms = platforms.toArray();
        platforms.find(it -> it.velocity().length() > 0).forEach(moving -> {
            throw new IllegalArgumentException("walls stand still, and this moves: " + moving);
        });
        digest = platforms.foldLeft(0L, Walls::digest);
        grid = Lazy.of(() -> new BoxGrid(this.platforms.map(Platform::bounds)));
        outlines = Lazy.of(
                () -> new Outlines(this.platforms.filter(it -> !it.isOneWay()).map(Platform::corners)));
    }

    /** Returns walls that are rectangles. */
    public static Walls of(Rect... boxes) {
        return of(Array.of(boxes).map(Platform::solid));
    }

    /**
     * Returns walls of any shapes.
     *
     * @throws IllegalArgumentException if a platform is moving
     */
    public static Walls of(Iterable<Platform> platforms) {
        return new Walls(Array.ofAll(platforms));
    }

    /** Returns these walls and those: a level and its closed door, say. */
    public Walls and(Walls more) {
        return new Walls(platforms.appendAll(more.platforms));
    }

    /** Returns what these are made of. */
    public Seq<Platform> platforms() {
        return platforms;
    }

    /** Returns the platforms that reach into an area, at a cost that the level's size does not raise. */
    public Seq<Platform> platformsIn(Rect area) {
        return Array.ofAll(grid.get().in(area).mapToObj(platforms::get));
    }

    /** Tells whether a place is inside a wall. */
    public boolean contains(Vec place) {
        return outlines().contains(place.x(), place.y());
    }

    /** Returns where a straight line first enters a wall, if it does. One that starts in a wall meets it there. */
    public Option<Spot> ray(Vec from, Vec to) {
        Sweep ray = Sweep.ofRay(outlines());
        return ray.meets(finite(from), finite(to).minus(from))
                ? Option.some(new Spot(from.towards(to, ray.share()), ray.normal()))
                : Option.none();
    }

    /** Tells whether one place can be seen from another. Two walls that meet at a corner leave no gap. */
    public boolean isClear(Vec from, Vec to) {
        return ray(from, to).isEmpty();
    }

    /**
     * Returns a short way for a circle, as the places at which it turns and then the target; or nothing, if it cannot get
     * there. It cuts no corner. Every upright gap that the circle fits is found, but a slanting one may need some room to spare.
     *
     * @throws IllegalArgumentException if the level has more than about 2,048 rows and columns of gaps
     */
    public Seq<Vec> path(Vec from, Vec target, double radius) {
        return isOpen() ? Array.of(target) : routes(radius).path(finite(from), finite(target));
    }

    /**
     * Returns the direction, of length 1, in which a circle should now go to reach a target; or zero, if it is there or has no
     * way. All who have one target and one radius share one search, so thousands may ask on every tick. Searches are kept
     * for 16 targets and 32 radii, so round the radius up if every enemy has its own.
     *
     * @throws IllegalArgumentException as {@link #path} does
     */
    public Vec towards(Vec from, Vec target, double radius) {
        Vec next = isOpen() ? target : routes(radius).towards(finite(from), finite(target));
        return next == null ? Vec.ZERO : next.minus(from).withLength(1);
    }

    Outlines outlines() {
        return outlines.get();
    }

    private boolean isOpen() {
        return outlines().isEmpty();
    }

    private Routes routes(double radius) {
        Routes known = routes.get(radius);
        if (known == null) {
            if (routes.size() >= MOST_SIZES) {
                routes.clear();
            }
            known = new Routes(outlines(), Hitbox.circle(radius).radius());
            routes.put(radius, known);
        }
        return known;
    }

    private static Vec finite(Vec place) {
        if (!Double.isFinite(place.x() + place.y())) {
            throw new IllegalArgumentException("a place must be finite, not " + place);
        }
        return place;
    }

    private static long digest(long before, Platform platform) {
        return platform.corners()
                .foldLeft(
                        Bits.mix(before, platform.isOneWay() ? 1 : 2),
                        (sum, corner) -> Bits.mix(
                                Bits.mix(sum, Double.doubleToLongBits(corner.x())),
                                Double.doubleToLongBits(corner.y())));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Walls walls && digest == walls.digest && platforms.equals(walls.platforms);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(digest);
    }

    @Override
    public String toString() {
        return platforms.size() + " walls";
    }
}
