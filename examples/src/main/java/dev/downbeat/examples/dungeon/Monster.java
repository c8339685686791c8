package dev.downbeat.examples.dungeon;

import dev.downbeat.clock.Hit;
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

/**
 * One monster, and the rules of them all.
 *
 * @param poised whether it will act within an eighth note, which the player gets to see
 */
record Monster(Species species, Piece piece, int health, boolean poised) {
    /** How near, in steps, the hero must be for a monster to wake and be heard. */
    static final int SENSES = 6;

    static final Hit<Species> HEARD = Hit.named("monster");
    static final Hit<Void> STRUCK = Hit.named("blow");
    static final Hit<Void> SLAIN = Hit.on("8n", "slain");

    static final Kind<Monster> KIND = Kind.named("monster", fresh(Cell.of(0, 0), Species.SLIME))
            .edges(Edges.FREE)
            .layer(2)
            .update((monster, step) ->
                    monster.data().with(monster.data().piece.step(step.dt())).entity())
            .draw((monster, world) -> Art.monster(monster.data(), world));

    static final Rules<Crawl> RULES =
            Array.of(Species.values()).map(Monster::rulesOf).reduce(Rules::and);

    private static final int POINTS_PER_HEALTH = 5;

    static Monster fresh(Cell cell, Species species) {
        return new Monster(species, Piece.at(cell), species.health, false);
    }

    static Option<Entity<Monster>> at(World<?> world, Cell cell) {
        return world.all(KIND).find(monster -> monster.data().piece.cell().equals(cell));
    }

    /** The hero's blow: one die for each level of the multiplier. */
    static World<Crawl> strike(World<Crawl> before, Entity<Monster> target) {
        return before.roll((world, dice) -> {
            Monster monster = target.data();
            Groove groove = world.state().groove();
            int damage = dice.roll(groove.damage());
            Vec overBoth = Vec.of(
                    target.x(), Math.min(target.y(), world.only(Hero.KIND).y()));
            World<Crawl> struck = Captions.say(world, groove.damage() + " = " + damage, Art.colourOf(groove), overBoth)
                    .hit(STRUCK);
            return damage >= monster.health
                    ? slay(struck, target)
                    : struck.update(
                            target,
                            now -> now.with(new Monster(
                                    monster.species, monster.piece.struck(), monster.health - damage, monster.poised)));
        });
    }

    Entity<Monster> entity() {
        return KIND.with(this).at(piece.place());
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
                                world.update(monster, now -> now.with(now.data().poised(true))))
                .rule(
                        species.noun() + "s act",
                        on -> on.loop(species.pattern)
                                .flatMapIterable(cue -> on.world().all(KIND))
                                .filter(monster -> monster.data().species == species && monster.data().poised),
                        (world, monster) -> world.find(monster).fold(() -> world, living -> act(world, living)));
    }

    private static Seq<Entity<Monster>> awake(World<Crawl> world, Species species) {
        Cell hero = Hero.cellIn(world);
        return world.all(KIND)
                .filter(monster -> monster.data().species == species
                        && monster.data().piece.cell().stepsTo(hero) <= SENSES);
    }

    /** Strikes the hero if it can, and otherwise takes a step. */
    private static World<Crawl> act(World<Crawl> before, Entity<Monster> actor) {
        return before.roll((world, dice) -> {
            Monster monster = actor.data().poised(false);
            Cell hero = Hero.cellIn(world);
            if (monster.piece.cell().stepsTo(hero) == 1) {
                return Hero.wound(
                        world.update(actor, now -> now.with(monster.with(monster.piece.strikingAt(hero)))),
                        dice.roll(monster.species.damage));
            }
            Seq<Cell> free = dice.shuffle(monster.piece.cell().neighbours())
                    .filter(cell ->
                            Floor.in(world).isOpen(cell) && at(world, cell).isEmpty());
            Option<Cell> next = dice.chance(monster.species.whim) ? free.headOption() : free.minBy(hero::stepsTo);
            return world.update(
                    actor, now -> now.with(monster.with(next.fold(() -> monster.piece, monster.piece::movedTo))));
        });
    }

    private static World<Crawl> slay(World<Crawl> world, Entity<Monster> monster) {
        Species species = monster.data().species;
        return world.kill(monster)
                .state(crawl -> crawl.scored(POINTS_PER_HEALTH * species.health))
                .burst(Burst.at(monster.place())
                        .colour(Art.colourOf(species))
                        .reach(44)
                        .count(24))
                .hit(SLAIN)
                .shake(0.25);
    }

    private Monster with(Piece changed) {
        return new Monster(species, changed, health, poised);
    }

    private Monster poised(boolean ready) {
        return new Monster(species, piece, health, ready);
    }
}
