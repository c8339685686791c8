package dev.downbeat.world.kit;

import dev.downbeat.streams.internal.StandIn;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** Something that a {@link Jumper} can stand on, and one piece of a level's {@link dev.downbeat.world.Walls}. */
public final class Platform {
    static {
        StandIn.equal(Platform.class, State.class, it -> it.state, Platform::new);
    }

    /** An upright rectangle has no outline but its bounds. */
    private record State(Rect bounds, boolean oneWay, Vec velocity, Seq<Vec> outline) {}

    private final State state;

    private Platform(State state) {
        this.state = state;
    }

    /** Returns a platform that blocks from every side: a floor, a wall or a ceiling. */
    public static Platform solid(Rect bounds) {
        return new Platform(new State(Amounts.sized("a platform", bounds), false, Vec.ZERO, Array.empty()));
    }

    /** Like {@link #solid(Rect)}, for a polygon, which need not be convex; or, given two corners, for a line. */
    public static Platform solid(Seq<Vec> corners) {
        Seq<Vec> outline = corners.toArray().map(corner -> Amounts.finite("a corner", corner));
        if (outline.distinct().size() < 2) {
            throw new IllegalArgumentException("a platform needs two or more different corners, not " + corners);
        }
        Rect bounds = Rect.around(outline);
        boolean upright = outline.size() == 4
                && outline.distinct().size() == 4
                && outline.zipWith(outline.rotateLeft(1), (a, b) -> a.x() == b.x() || a.y() == b.y())
                        .forAll(straight -> straight);
        return new Platform(new State(bounds, false, Vec.ZERO, upright ? Array.empty() : outline));
    }

    /** Returns a platform that can be jumped through from below or the side, and stood on from above. */
    public static Platform oneWay(Rect bounds) {
        return solid(bounds).asOneWay();
    }

    /** Like {@link #oneWay(Rect)}, for a polygon or a line. */
    public static Platform oneWay(Seq<Vec> corners) {
        return solid(corners).asOneWay();
    }

    private Platform asOneWay() {
        return new Platform(new State(state.bounds, true, state.velocity, state.outline));
    }

    /** Returns this with a velocity in units a second. It carries its riders, and if solid, pushes what it meets. */
    public Platform moving(Vec velocity) {
        return new Platform(
                new State(state.bounds, state.oneWay, Amounts.finite("a velocity", velocity), state.outline));
    }

    /** Returns this after {@code dt} seconds. Step a jumper first, with the platforms as they were. */
    public Platform step(double dt) {
        Vec move = state.velocity.times(Amounts.step(dt));
        return new Platform(
                new State(state.bounds.moved(move), state.oneWay, state.velocity, state.outline.map(move::plus)));
    }

    /** Returns its corners, in order. */
    public Seq<Vec> corners() {
        return isBox() ? state.bounds.corners() : state.outline;
    }

    /** Returns the least upright rectangle round it. */
    public Rect bounds() {
        return state.bounds;
    }

    /** Returns its velocity, in units a second. */
    public Vec velocity() {
        return state.velocity;
    }

    /** Tells whether it blocks only from above. */
    public boolean isOneWay() {
        return state.oneWay;
    }

    boolean isBox() {
        return state.outline.isEmpty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Platform that && state.equals(that.state);
    }

    @Override
    public int hashCode() {
        return state.hashCode();
    }

    @Override
    public String toString() {
        return "Platform" + Amounts.fieldsOf(state);
    }
}
