package dev.downbeat.examples.asteroids;

import static dev.downbeat.world.input.Control.FIRE;
import static dev.downbeat.world.input.Control.HYPERSPACE;
import static dev.downbeat.world.input.Control.LEFT;
import static dev.downbeat.world.input.Control.RIGHT;
import static dev.downbeat.world.input.Control.THRUST;

import dev.downbeat.world.Entity;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** Shoots at whatever will reach it soonest, chases what is out of range, and jumps when it is too late to shoot. */
final class Bot {
    private static final double RANGE = 620;
    private static final double CRUISING_SPEED = 170;

    /** A thing as the ship sees it: the shortest way there, across the edges, and how that is changing. */
    private record Sighting(Vec offset, Vec velocity, double radius) {
        static Sighting of(Entity<?> thing, Entity<Void> ship, Vec field) {
            Vec offset = Vec.of(shortest(thing.x() - ship.x(), field.x()), shortest(thing.y() - ship.y(), field.y()));
            return new Sighting(offset, thing.velocity().minus(ship.velocity()), thing.radius() + ship.radius());
        }

        /** The room to spare, some seconds from now. */
        double gapAfter(double seconds) {
            return offset.plus(velocity.times(seconds)).length() - radius;
        }

        /** Lower is more urgent: it is near now, and will be nearer. */
        double safety() {
            return gapAfter(0) + 2 * gapAfter(0.5);
        }

        /** Where it will be when a bullet gets there. */
        Vec lead() {
            return offset.plus(velocity.times(offset.length() / Ship.BULLET_SPEED));
        }

        private static double shortest(double distance, double lap) {
            return distance - lap * Math.rint(distance / lap);
        }
    }

    private Bot() {}

    static Iterable<Control> play(World<State> world) {
        return world.first(Ship.SHIP)
                .flatMap(ship -> mostUrgent(ship, world).map(target -> attack(target, ship, world)))
                .getOrElse(List.empty());
    }

    private static Option<Sighting> mostUrgent(Entity<Void> ship, World<State> world) {
        Option<Sighting> urgent = world.first(Saucers.SAUCER).map(saucer -> Sighting.of(saucer, ship, world.size()));
        // A saucer shoots back, so it counts as twice as near as it is.
        double least = urgent.map(saucer -> saucer.safety() / 2).getOrElse(Double.MAX_VALUE);
        for (Entity<?> rock : world.all(Rocks.ROCK)) {
            Sighting sighting = Sighting.of(rock, ship, world.size());
            double safety = sighting.safety();
            if (safety < least) {
                least = safety;
                urgent = Option.some(sighting);
            }
        }
        return urgent;
    }

    private static List<Control> attack(Sighting target, Entity<Void> ship, World<State> world) {
        Vec nose = ship.forward(1);
        Vec lead = target.lead();
        double ahead = lead.dot(nose);
        double toTheRight = nose.x() * lead.y() - nose.y() * lead.x();
        boolean linedUp = ahead > 0 && Math.abs(toTheRight) < target.radius() - ship.radius();

        List<Control> controls = List.empty();
        if (ahead < 0 || Math.abs(toTheRight) > 0.04 * ahead) {
            controls = controls.prepend(toTheRight > 0 ? RIGHT : LEFT);
        }
        if (linedUp && ahead < RANGE) {
            controls = controls.prepend(FIRE);
        }
        if (linedUp && ahead > 0.6 * RANGE && ship.velocity().dot(nose) < CRUISING_SPEED) {
            controls = controls.prepend(THRUST);
        }
        if (!Ship.isShielded(ship) && (target.gapAfter(0.06) < 0 || isAboutToBeShot(ship, world))) {
            controls = controls.prepend(HYPERSPACE);
        }
        return controls;
    }

    private static boolean isAboutToBeShot(Entity<Void> ship, World<State> world) {
        return world.nearest(Saucers.SHOT, ship.place())
                .exists(shot -> Sighting.of(shot, ship, world.size()).gapAfter(0.06) < 0);
    }
}
