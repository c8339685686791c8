package dev.downbeat.world.kit;

import dev.downbeat.world.On;
import dev.downbeat.world.Rules;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import io.vavr.control.Option;
import java.util.function.Function;

/**
 * A camera that eases after a place, and never looks outside the level. Immutable.
 *
 * @param <S> the game's state
 */
public final class FollowingCamera<S> {
    private final Function<World<S>, Vec> target;
    private final Function<World<S>, Option<Rect>> bounds;
    private final double rate;

    private FollowingCamera(Function<World<S>, Vec> target, Function<World<S>, Option<Rect>> bounds, double rate) {
        this.target = target;
        this.bounds = bounds;
        this.rate = rate;
    }

    /** Returns a camera that follows a place, at a rate of 5 and with no bounds. */
    public static <S> FollowingCamera<S> on(Function<World<S>, Vec> target) {
        return new FollowingCamera<>(target, world -> Option.none(), 5);
    }

    /** Returns this at another rate: it closes 63% of the gap in {@code 1 / rate} seconds. */
    public FollowingCamera<S> rate(double rate) {
        if (!(rate > 0)) {
            throw new IllegalArgumentException("a camera's rate must be more than 0, not " + rate);
        }
        return new FollowingCamera<>(target, bounds, rate);
    }

    /** Returns this showing nothing outside a level, at any zoom. A level smaller than the screen is centred. */
    public FollowingCamera<S> within(Function<World<S>, Rect> level) {
        return new FollowingCamera<>(target, level.andThen(Option::some), rate);
    }

    /** Returns the rule that moves the camera on every tick. */
    public Rules<S> rules() {
        return Rules.<S>empty()
                .rule(
                        "the camera follows",
                        On::ticks,
                        (world, tick) -> world.camera(
                                world.camera().towards(wanted(world), -StrictMath.expm1(-rate * tick.dt()))));
    }

    /** Returns a world with the camera already there, as at the start of a level. */
    public World<S> snap(World<S> world) {
        return world.camera(wanted(world));
    }

    private Vec wanted(World<S> world) {
        Vec place = target.apply(world);
        Vec view = world.size().times(1 / world.zoom());
        return bounds.apply(world)
                .map(level -> Vec.of(
                        held(place.x(), level.centre().x(), level.width() - view.x()),
                        held(place.y(), level.centre().y(), level.height() - view.y())))
                .getOrElse(place);
    }

    private static double held(double wanted, double middle, double play) {
        double reach = Math.max(0, play / 2);
        return Math.max(middle - reach, Math.min(middle + reach, wanted));
    }
}
