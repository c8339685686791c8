package dev.downbeat.examples.asteroids;

import dev.downbeat.world.Entity;
import dev.downbeat.world.World;
import io.vavr.control.Option;

/**
 * What the music needs to know of the field, since a score sees only the state.
 *
 * @param danger 0 with no rock near the ship, up to 1 with one touching it
 */
public record Mood(boolean thrusting, double danger, boolean saucer) {
    static final Mood CALM = new Mood(false, 0, false);

    private static final double NEAR = 300;

    static Mood of(World<?> world) {
        Option<Entity<Void>> ship = world.first(Ship.SHIP);
        return new Mood(
                ship.isDefined() && Ship.isThrusting(world.input()),
                ship.map(it -> dangerTo(it, world)).getOrElse(0.0),
                world.count(Saucers.SAUCER) > 0);
    }

    private static double dangerTo(Entity<Void> ship, World<?> world) {
        double gap = world.nearest(Rocks.ROCK, ship.place())
                .map(rock -> ship.distanceTo(rock) - rock.radius())
                .getOrElse(NEAR);
        return 1 - Math.max(0, Math.min(1, gap / NEAR));
    }
}
