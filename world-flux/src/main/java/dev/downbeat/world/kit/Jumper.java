package dev.downbeat.world.kit;

import dev.downbeat.streams.internal.StandIn;
import dev.downbeat.world.Walls;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import io.vavr.collection.Array;
import org.jspecify.annotations.Nullable;

/**
 * The hero of a platform game: a box that walks, runs, jumps and is knocked about. Say what the player wants, then step:
 *
 * <pre>{@code
 * hero = hero.walk(direction).jump().step(dt, platforms);
 * }</pre>
 *
 * <p>It follows the same path at any tick rate, and cannot pass through a platform however fast it goes. It walks
 * up and down slopes of up to 50 degrees, and slips down steeper ones. On still ground it walks over lips and dips of
 * less than a unit, up to an eighth of its height. A solid platform that appears on top of it, or squeezes
 * it against another, has {@linkplain #isCrushed crushed} it, and does not block it until the two have parted.
 */
public final class Jumper {
    static {
        StandIn.equal(Jumper.class, State.class, it -> it.state, Jumper::new);
    }

    /**
     * @param pace the speed to the right that the player asked for
     * @param fall the speed downward, apart from any impulse
     * @param sinceGround seconds since it could last have jumped off something
     * @param sinceAsked seconds since a jump was asked for
     */
    record State(
            JumperSettings settings,
            Rect bounds,
            double pace,
            boolean facesLeft,
            double fall,
            Vec impulse,
            double sinceGround,
            double sinceAsked,
            boolean jumped,
            boolean crushed) {}

    static final double NEVER = Double.POSITIVE_INFINITY;

    private final State state;

    private Jumper(State state) {
        this.state = state;
    }

    /** Returns a body at rest, facing right, with the {@linkplain JumperSettings#DEFAULT default settings}. */
    public static Jumper at(Rect bounds) {
        return at(bounds, JumperSettings.DEFAULT);
    }

    /** Returns a body at rest, facing right. */
    public static Jumper at(Rect bounds, JumperSettings settings) {
        Amounts.positive("a body's height", Amounts.sized("a body", bounds).height());
        return new Jumper(new State(settings, bounds, 0, false, 0, Vec.ZERO, NEVER, NEVER, false, false));
    }

    /** Walks, until told otherwise, in a direction from -1, left, to 1, right. At 0 it stops and keeps its facing. */
    public Jumper walk(double direction) {
        return move(direction, state.settings.values.walkSpeed());
    }

    /** As {@link #walk}, at the running speed. */
    public Jumper run(double direction) {
        return move(direction, state.settings.values.runSpeed());
    }

    /** Asks for a jump. It happens in the next step if it can, or on landing within the jump buffer. */
    public Jumper jump() {
        return with(state.fall, state.impulse, state.sinceGround, 0);
    }

    /** Adds a knock, in units a second along both axes. It fades to 0.85 of itself every 1/60 s. */
    public Jumper impulse(Vec velocity) {
        Vec sum = state.impulse.plus(Amounts.finite("an impulse", velocity));
        return with(state.fall, sum, state.sinceGround, state.sinceAsked);
    }

    /** Sets the upward speed outright, on the ground or off it: for a bounce pad, or to cut a jump short. */
    public Jumper launch(double speed) {
        return with(-Amounts.finite("a launch speed", speed), state.impulse, NEVER, state.sinceAsked);
    }

    /**
     * Returns this after {@code dt} seconds.
     *
     * @param platforms as they are at the start of the step; the moving ones are taken to move during it
     */
    public Jumper step(double dt, Iterable<Platform> platforms) {
        return step(dt, Walls.NONE, platforms);
    }

    /** Like {@link #step(double, Iterable)}, among a level's walls, at a cost that the level's size does not raise. */
    public Jumper step(double dt, Walls walls) {
        return step(dt, walls, Array.empty());
    }

    /** Like {@link #step(double, Walls)}, with more platforms, such as those that move. */
    public Jumper step(double dt, Walls walls, Iterable<Platform> platforms) {
        return new Jumper(JumperStep.of(state, dt, walls, platforms));
    }

    /** Returns where the body is. */
    public Rect bounds() {
        return state.bounds;
    }

    /** Returns its own velocity in units a second, with any impulse, and without that of a platform that it rides. */
    public Vec velocity() {
        return state.impulse.plus(state.pace, state.fall);
    }

    /** Tells whether it stood on something at the end of the last step. */
    public boolean isGrounded() {
        return state.sinceGround == 0;
    }

    /** Tells whether it last moved to the left, so that its sprite should be flipped. */
    public boolean facesLeft() {
        return state.facesLeft;
    }

    /** Tells whether a jump began during the last step, which is the moment for its sound. */
    public boolean justJumped() {
        return state.jumped;
    }

    /** Tells whether the last step left it inside a solid platform, as when a lift carries it into a ceiling. */
    public boolean isCrushed() {
        return state.crushed;
    }

    private Jumper move(double direction, double speed) {
        // Adding 0 turns -0 into 0, so that equal bodies compare equal.
        double pace = speed * Amounts.axis("a direction", direction) + 0.0;
        boolean left = direction == 0 ? state.facesLeft : direction < 0;
        return new Jumper(new State(
                state.settings,
                state.bounds,
                pace,
                left,
                state.fall,
                state.impulse,
                state.sinceGround,
                state.sinceAsked,
                state.jumped,
                state.crushed));
    }

    private Jumper with(double fall, Vec impulse, double sinceGround, double sinceAsked) {
        return new Jumper(new State(
                state.settings,
                state.bounds,
                state.pace,
                state.facesLeft,
                fall,
                impulse,
                sinceGround,
                sinceAsked,
                state.jumped,
                state.crushed));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Jumper that && state.equals(that.state);
    }

    @Override
    public int hashCode() {
        return state.hashCode();
    }

    @Override
    public String toString() {
        return "Jumper" + Amounts.fieldsOf(state);
    }
}
