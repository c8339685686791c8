package dev.downbeat.examples.parsec;

import dev.downbeat.clock.Hit;
import dev.downbeat.world.Burst;
import dev.downbeat.world.Edges;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Kind;
import dev.downbeat.world.On;
import dev.downbeat.world.Rules;
import dev.downbeat.world.Step;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Hitbox;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Function;
import reactor.core.publisher.Flux;

/** How each foe enters, flies, fires and dies. */
final class Enemies {
    /**
     * One enemy.
     *
     * @param armour the hits that it can still take
     */
    record Enemy(Foe foe, double speed, int armour) {
        Enemy dented() {
            return new Enemy(foe, speed, armour - 1);
        }
    }

    static final Hit<Foe> BOOM = Hit.on("16n", "enemy destroyed");
    static final Hit<Integer> DENT = Hit.on("16n", "enemy dented");
    static final Hit<Foe> GUN = Hit.named("enemy's gun");

    /** Enemies keep above the highest ground. */
    private static final double LOWEST = 320;

    private static final double HIGHEST = 20;
    private static final double HUNTING_GROUND = 560;
    private static final double PHOTON_SPEED = 270;

    static final Kind<Enemy> ENEMY = Kind.named("enemy", new Enemy(Foe.SWOOPER, 0, 1))
            .hitbox(Hitbox.box(28, 18))
            .edges(Edges.KILL)
            .layer(1)
            .update(Enemies::fly)
            .draw((enemy, world) -> Art.enemy(enemy.data(), world.phase()));

    static final Kind<Void> PHOTON =
            Kind.named("photon").radius(3).edges(Edges.KILL).layer(1).draw(photon -> Art.PHOTON);

    static final Rules<State> RULES = Rules.<State>empty()
            .rule(
                    "hunters fire",
                    on -> whileHunting(
                            on, hunter -> on.loop(hunter.data().foe().rhythm).map(cue -> hunter)),
                    (world, hunter) -> world.spawn(world.find(hunter).toList().flatMap(Enemies::volley)))
            // The sound is booked ahead, so that it is heard on the beat whatever the speaker's latency.
            .rule(
                    "hunter's gun sounds",
                    on -> whileHunting(on, hunter -> on.ahead(hunter.data().foe().rhythm)),
                    (world, cue) -> world.hitAt(GUN, world.state().wave().foe(), cue.position()))
            .rule(
                    "shoot enemies",
                    on -> on.collisions(Ship.LASER, ENEMY),
                    (world, hit) -> damage(world.kill(hit.first()), hit.second()))
            .rule(
                    "rammed or shot down",
                    on -> Flux.merge(on.collisions(Ship.SHIP, ENEMY), on.collisions(Ship.SHIP, PHOTON)),
                    (world, hit) -> world.kill(hit.second()).kill(hit.first()));

    private Enemies() {}

    static World<State> enter(World<State> field, Foe foe) {
        double speed = foe.speed(field.state().wave().level());
        Entity<Enemy> enemy = ENEMY.with(new Enemy(foe, speed, foe.armour()));
        double right = Parsec.WIDTH + 20;
        return field.roll((world, dice) -> {
            double y = dice.between(HIGHEST, LOWEST);
            return world.spawn(
                    switch (foe) {
                        case SWOOPER -> enemy.at(right, HIGHEST + y / 4).moving(-speed, 0);
                        case SAUCER -> enemy.at(-20, y).moving(speed, 0);
                        case ASTEROID ->
                            enemy.at(right, y)
                                    .radius(14)
                                    .moving(-speed * dice.between(0.7, 1.5), 0)
                                    .spinning(dice.between(-2.0, 2.0));
                        case LTF, URBITE, DRAMITE, BYNITE -> enemy.at(right, y).moving(-speed, 0);
                    });
        });
    }

    private static <T> Flux<T> whileHunting(On<State> on, Function<Entity<Enemy>, Flux<T>> acts) {
        return on.spawns(ENEMY)
                .filter(enemy -> enemy.data().foe().hunts())
                .flatMap(hunter -> acts.apply(hunter).takeUntilOther(on.death(hunter)));
    }

    private static Entity<Enemy> fly(Entity<Enemy> enemy, Step<?> step) {
        double speed = enemy.data().speed();
        double age = enemy.age();
        double shipY = step.world().first(Ship.SHIP).map(Entity::y).getOrElse(enemy.y());
        // From -1 to 1, easing off as the enemy comes level with the ship.
        double toShip = Math.max(-1, Math.min(1, (Math.min(LOWEST, shipY) - enemy.y()) / 20));
        return switch (enemy.data().foe()) {
            case SWOOPER ->
                enemy.moving(-speed, speed * (0.3 * toShip + 0.7 * StrictMath.sin(2.4 * age)) * room(enemy));
            case LTF -> enemy.moving(-speed * (0.6 + 0.5 * age), 0.25 * speed * toShip);
            case SAUCER -> enemy.moving(speed * (0.6 + 0.2 * age), age < 2 ? 0.25 * speed * toShip : 0);
            case URBITE, DRAMITE, BYNITE -> enemy.moving(3 * (HUNTING_GROUND - enemy.x()), speed * toShip);
            case ASTEROID -> enemy;
        };
    }

    /** Falls from 1 to 0 as a swooper nears the ground, which flattens its dive. */
    private static double room(Entity<Enemy> swooper) {
        return Math.min(1, (LOWEST - swooper.y()) / 40);
    }

    private static Seq<Entity<Void>> volley(Entity<Enemy> hunter) {
        Entity<Void> photon = PHOTON.at(hunter.place().plus(-16, 0)).moving(-PHOTON_SPEED, 0);
        return switch (hunter.data().foe()) {
            case URBITE -> List.of(-7, 7).map(barrel -> photon.at(photon.place().plus(0, barrel)));
            case BYNITE ->
                List.of(-0.14, 0.0, 0.14)
                        .map(fan ->
                                photon.moving(photon.velocity().rotated(fan)).facing(fan));
            default -> List.of(photon.moving(photon.velocity().times(1.4)));
        };
    }

    private static World<State> damage(World<State> world, Entity<Enemy> enemy) {
        Enemy dented = enemy.data().dented();
        Burst sparks = Burst.at(enemy.place()).colour(Fleet.colour(dented.foe()));
        if (dented.armour() > 0) {
            return world.update(enemy, it -> it.with(dented))
                    .burst(sparks.count(6).reach(36).lasting("8n"))
                    .hitFrom(enemy.place(), DENT, dented.armour());
        }
        return world.kill(enemy)
                .state(state -> state.scoring(dented.foe().points))
                .burst(sparks.count(30).reach(75).lasting("2n"))
                .shake(0.2)
                .hitFrom(enemy.place(), BOOM, dented.foe());
    }
}
