package dev.downbeat.examples.dungeon;

import dev.downbeat.clock.Hit;
import dev.downbeat.streams.Dice;
import dev.downbeat.world.Burst;
import dev.downbeat.world.Edges;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Kind;
import dev.downbeat.world.Rules;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.kit.Cell;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The monsters' rules. Each species acts on its own pattern, and every blow, theirs or the hero's, is a dice roll. */
final class Monsters {
    static final Hit<Species> HEARD = Hit.named("monster");
    static final Hit<Void> STRUCK = Hit.named("blow");
    static final Hit<Void> SLAIN = Hit.on("8n", "slain");

    static final Kind<Monster> KIND = Kind.named("monster", Monster.fresh(Cell.of(0, 0), Species.SLIME))
            .edges(Edges.FREE)
            .layer(2)
            .update((monster, step) -> entity(monster.data().step(step.dt())))
            .draw((monster, world) -> Art.monster(monster.data(), world));

    static final Rules<Crawl> RULES =
            Array.of(Species.values()).map(Monsters::rulesOf).reduce(Rules::and);

    /** How near, in steps, the hero must be for a monster to wake and be heard. */
    private static final int SENSES = 6;

    private static final int POINTS_PER_HEALTH = 5;

    private Monsters() {}

    static Entity<Monster> entity(Monster monster) {
        return KIND.with(monster).at(monster.piece().place());
    }

    static Option<Entity<Monster>> at(World<?> world, Cell cell) {
        return world.all(KIND).find(monster -> monster.data().cell().equals(cell));
    }

    /** The hero's blow: one die for each level of the multiplier. */
    static World<Crawl> strike(World<Crawl> before, Entity<Monster> target) {
        Groove groove = before.state().groove();
        Vec overBoth =
                Vec.of(target.x(), Math.min(target.y(), before.only(Hero.KIND).y()));
        return before.hit(STRUCK).roll((world, dice) -> {
            int damage = dice.roll(groove.damage());
            Monster wounded = target.data().wounded(damage);
            World<Crawl> after = wounded.health() > 0 ? become(world, target, wounded) : slay(world, target);
            return Captions.say(after, groove.damage() + " = " + damage, Art.colourOf(groove), overBoth);
        });
    }

    /** One pattern, read three times: to book its sound, to give warning, and to act. */
    private static Rules<Crawl> rulesOf(Species species) {
        return Rules.<Crawl>empty()
                .rule(
                        species.noun() + "s are heard",
                        on -> on.ahead(species.pattern)
                                .filter(cue -> !awake(on.world(), species).isEmpty()),
                        (world, cue) -> world.hitAt(HEARD, species, cue.position()))
                .rule(
                        species.noun() + "s get ready",
                        on -> on.ahead("8n", species.pattern).flatMapIterable(cue -> awake(on.world(), species)),
                        (world, monster) ->
                                world.update(monster, now -> entity(now.data().ready())))
                .rule(
                        species.noun() + "s act",
                        on -> on.loop(species.pattern).flatMapIterable(cue -> poised(on.world(), species)),
                        (world, monster) -> world.find(monster).fold(() -> world, living -> act(world, living)));
    }

    private static Seq<Entity<Monster>> awake(World<Crawl> world, Species species) {
        Cell hero = Hero.cellIn(world);
        return all(world, species).filter(monster -> monster.data().cell().stepsTo(hero) <= SENSES);
    }

    private static Seq<Entity<Monster>> poised(World<Crawl> world, Species species) {
        return all(world, species).filter(monster -> monster.data().poised());
    }

    private static Seq<Entity<Monster>> all(World<Crawl> world, Species species) {
        return world.all(KIND).filter(monster -> monster.data().species() == species);
    }

    /** Strikes the hero if it can, and otherwise takes a step. */
    private static World<Crawl> act(World<Crawl> before, Entity<Monster> actor) {
        Monster monster = actor.data();
        Cell hero = Hero.cellIn(before);
        return before.roll((world, dice) -> monster.cell().stepsTo(hero) == 1
                ? Hero.wound(become(world, actor, monster.strikingAt(hero)), dice.roll(monster.species().damage))
                : become(world, actor, monster.movedTo(nextCell(world, monster, dice))));
    }

    private static Cell nextCell(World<Crawl> world, Monster monster, Dice dice) {
        Seq<Cell> free = dice.shuffle(monster.cell().neighbours())
                .filter(Floor.in(world)::isOpen)
                .filter(cell -> at(world, cell).isEmpty());
        Option<Cell> chosen =
                dice.chance(monster.species().whim) ? free.headOption() : free.minBy(Hero.cellIn(world)::stepsTo);
        return chosen.getOrElse(monster.cell());
    }

    private static World<Crawl> slay(World<Crawl> world, Entity<Monster> monster) {
        Species species = monster.data().species();
        Burst remains = Burst.at(monster.place()).colour(Art.colourOf(species));
        return world.kill(monster)
                .state(crawl -> crawl.scored(POINTS_PER_HEALTH * species.health))
                .burst(remains.reach(44).count(24))
                .hitFrom(monster.place(), SLAIN)
                .shake(0.25);
    }

    private static World<Crawl> become(World<Crawl> world, Entity<Monster> monster, Monster changed) {
        return world.update(monster, now -> entity(changed));
    }
}
