package dev.downbeat.examples.dungeon;

import dev.downbeat.clock.Hit;
import dev.downbeat.world.Burst;
import dev.downbeat.world.Edges;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Kind;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.kit.Cell;
import dev.downbeat.world.picture.Colour;

/** What lies about on a floor. */
enum Loot {
    GOLD,
    POTION,
    KEY;

    static final Hit<Loot> TAKEN = Hit.on("16n", "loot");

    static final Kind<Loot> KIND =
            Kind.named("loot", GOLD).edges(Edges.FREE).layer(1).draw(Art::loot);

    private static final int GOLD_POINTS = 10;
    private static final String HEALING = "d4+1";

    static Cell cellOf(Entity<Loot> loot) {
        return Cell.at(loot.place(), Floor.TILE);
    }

    static World<Crawl> pickUp(World<Crawl> world, Cell cell) {
        return world.all(KIND)
                .find(loot -> cellOf(loot).equals(cell))
                .fold(() -> world, loot -> loot.data().use(world.kill(loot).hit(TAKEN, loot.data()), loot.place()));
    }

    private World<Crawl> use(World<Crawl> before, Vec place) {
        return switch (this) {
            case GOLD ->
                before.state(crawl -> crawl.scored(GOLD_POINTS))
                        .burst(Burst.at(place).colour(Art.GOLD).reach(22).count(8));
            case KEY -> Captions.say(before.state(Crawl::withKey), "the stairs are open", Art.GOLD, place);
            case POTION ->
                before.roll((world, dice) -> {
                    int healing = dice.roll(HEALING);
                    return Captions.say(
                            world.state(crawl -> crawl.healed(healing)), "+" + healing, Colour.GREEN, place);
                });
        };
    }
}
