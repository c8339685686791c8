package dev.downbeat.examples.parsec;

import dev.downbeat.clock.Hit;
import dev.downbeat.world.Edges;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Kind;
import dev.downbeat.world.Rules;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Hitbox;
import dev.downbeat.world.picture.Picture;
import reactor.core.publisher.Flux;

/** The ground scrolls by and kills. When fuel is low, it brings a tunnel to refuel in. */
final class Planet {
    /** A stretch of ground keeps the colour of the level in which it was laid, so a new level scrolls in. */
    record Stretch(Terrain terrain, int level) {}

    static final Hit<Integer> PUMP = Hit.on("16n", "pump");

    static final double SPEED = 90;
    static final double PLAIN = 388;
    static final double TUNNEL_LENGTH = 240;
    static final double TUNNEL_HEIGHT = 52;
    static final Hitbox ROOF_SHAPE = Hitbox.polygon(-120, 0, -104, -26, -60, -38, 60, -38, 104, -26, 120, 0);

    private static final double FUEL_PER_GULP = 0.06;

    static final Kind<Stretch> GROUND = Kind.named("ground", new Stretch(Terrain.PLAIN, 1))
            .edges(Edges.KILL)
            .layer(-1)
            .draw(Planet::draw);

    static final Kind<Integer> ROOF =
            Kind.named("tunnel roof", 1).hitbox(ROOF_SHAPE).edges(Edges.KILL).draw(roof -> Art.roof(roof.data()));

    static final Kind<Void> FUEL = Kind.named("fuel")
            .hitbox(Hitbox.box(TUNNEL_LENGTH - 40, TUNNEL_HEIGHT))
            .edges(Edges.KILL)
            .layer(-1)
            .draw((fuel, world) -> Art.fuel(world.phase()));

    static final Rules<State> SCROLLING = Rules.<State>empty()
            .start(Planet::layPlain)
            .rule(
                    "lay ground",
                    on -> on.worlds().map(Planet::endOfGround).filter(end -> end < Parsec.WIDTH + 20),
                    Planet::extend);

    static final Rules<State> RULES = Rules.<State>empty()
            .start(Planet::layPlain)
            .rule(
                    "crash",
                    on -> Flux.merge(on.collisions(Ship.SHIP, GROUND), on.collisions(Ship.SHIP, ROOF)),
                    (world, crash) -> world.kill(crash.first()))
            .rule(
                    "refuel",
                    on -> on.touching(Ship.SHIP, FUEL).transform(on.cooldown("16n")),
                    (world, contact) -> world.update(
                                    contact.first(),
                                    ship -> ship.with(ship.data().refuelled(FUEL_PER_GULP)))
                            .hit(PUMP, (int) (7 * contact.first().data().fuel())));

    private Planet() {}

    /** Ground is laid a tick after it is needed, so until then the last stretch is drawn with a plain beyond it. */
    private static Picture draw(Entity<Stretch> ground, World<?> world) {
        Stretch stretch = ground.data();
        Picture own = Art.ground(stretch.terrain(), stretch.level());
        double end = ground.x() + stretch.terrain().halfWidth();
        if (end >= Parsec.WIDTH || !isLast(ground, world)) {
            return own;
        }
        double beyond = stretch.terrain().halfWidth() + Terrain.PLAIN.halfWidth();
        return Picture.group(own, Art.ground(Terrain.PLAIN, stretch.level()).at(beyond, 0));
    }

    private static boolean isLast(Entity<Stretch> ground, World<?> world) {
        return world.all(GROUND).last().id() == ground.id();
    }

    private static double endOfGround(World<State> world) {
        return world.all(GROUND)
                .lastOption()
                .map(last -> last.x() + last.data().terrain().halfWidth())
                .getOrElse(0.0);
    }

    private static World<State> layPlain(World<State> world) {
        return lay(world, Terrain.PLAIN, -Terrain.PLAIN.halfWidth());
    }

    private static World<State> extend(World<State> world, double end) {
        boolean thirsty = world.first(Ship.SHIP).exists(ship -> ship.data().isLowOnFuel());
        return thirsty && world.count(ROOF) == 0
                ? layTunnel(world, end)
                : world.roll((it, dice) -> lay(it, dice.pick(Terrain.SCENERY), end));
    }

    private static World<State> layTunnel(World<State> world, double left) {
        double middle = left + Terrain.PLAIN.halfWidth();
        int level = world.state().wave().level();
        return lay(world, Terrain.PLAIN, left)
                .spawn(ROOF.with(level).at(middle, PLAIN - TUNNEL_HEIGHT).moving(-SPEED, 0))
                .spawn(FUEL.at(middle, PLAIN - TUNNEL_HEIGHT / 2).moving(-SPEED, 0));
    }

    private static World<State> lay(World<State> world, Terrain terrain, double left) {
        return world.spawn(GROUND.with(new Stretch(terrain, world.state().wave().level()))
                .hitbox(Hitbox.polygon(terrain.body()))
                .at(left + terrain.halfWidth(), PLAIN)
                .moving(-SPEED, 0));
    }
}
