package dev.downbeat.examples.parsec;

import static dev.downbeat.world.input.Control.DOWN;
import static dev.downbeat.world.input.Control.FIRE;
import static dev.downbeat.world.input.Control.UP;

import dev.downbeat.world.Entity;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Climbs, holds or dives: whichever keeps it clear of harm and brings it level with its target or the tunnel. */
final class Bot {
    /** Above all ground, and above the tunnel's roof. */
    private static final double SAFE_HEIGHT = 285;

    private static final double TUNNEL_Y = Planet.PLAIN - Planet.TUNNEL_HEIGHT / 2;
    private static final Seq<Double> GLANCES = Array.of(0.05, 0.12, 0.2, 0.28, 0.36, 0.45, 0.55);

    private Bot() {}

    static Iterable<Control> play(World<State> world) {
        return world.first(Ship.SHIP).map(ship -> fly(ship, world)).getOrElse(List.empty());
    }

    private static List<Control> fly(Entity<Gauges> ship, World<State> world) {
        boolean inTunnelRun = world.first(Planet.FUEL).exists(fuel -> isOverPlain(ship, fuel));
        Option<Entity<Enemies.Enemy>> target = world.all(Enemies.ENEMY).find(enemy -> enemy.x() > ship.x() + 60);
        double goal = inTunnelRun
                ? TUNNEL_Y
                : Math.min(SAFE_HEIGHT, target.map(Entity::y).getOrElse(Ship.START.y()));
        double floor = inTunnelRun ? TUNNEL_Y + 4 : SAFE_HEIGHT + 4;
        Lift lift = inTunnelRun && Math.abs(goal - ship.y()) < 10 ? Lift.SLOW : Lift.FAST;

        Seq<Entity<?>> threats =
                Array.<Entity<?>>ofAll(world.all(Enemies.ENEMY)).appendAll(world.all(Enemies.PHOTON));
        int way = List.of(0, -1, 1)
                .minBy((Integer it) ->
                        risk(ship, it * lift.speed, floor, threats) + Math.abs(ship.y() + it * lift.speed / 40 - goal))
                .get();
        boolean shoot = ship.data().heat() < 0.6
                && world.all(Enemies.ENEMY)
                        .exists(enemy -> enemy.x() > ship.x() && Math.abs(enemy.y() - ship.y()) < 16);

        List<Control> controls = way == 0 ? List.empty() : List.of(way < 0 ? UP : DOWN);
        controls = shoot ? controls.prepend(FIRE) : controls;
        return world.state().lift() == lift ? controls : controls.prepend(lift.control);
    }

    /** From the start of the tunnel's plain until the ship is out of the far end. */
    private static boolean isOverPlain(Entity<Gauges> ship, Entity<Void> fuel) {
        double ahead = fuel.x() - ship.x();
        return ahead < Terrain.PLAIN.halfWidth() && ahead > -Planet.TUNNEL_LENGTH / 2 - 30;
    }

    /** Adds up the near misses that keeping to a speed would bring. Sooner and closer ones count for more. */
    private static double risk(Entity<Gauges> ship, double speed, double floor, Seq<Entity<?>> threats) {
        double risk = speed > 0 && ship.y() > floor ? 1e6 : 0;
        for (double seconds : GLANCES) {
            double y = Math.max(14, Math.min(floor, ship.y() + speed * seconds));
            for (Entity<?> threat : threats) {
                Vec gap = threat.place().plus(threat.velocity().times(seconds)).minus(Vec.of(ship.x(), y));
                if (Math.abs(gap.x()) < threat.radius() + 36) {
                    risk += Math.max(0, threat.radius() + 15 - Math.abs(gap.y())) / seconds;
                }
            }
        }
        return risk;
    }
}
