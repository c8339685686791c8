package dev.downbeat.examples.dungeon;

import dev.downbeat.world.World;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.kit.Cell;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Set;
import io.vavr.control.Option;

/** Steps once on each beat. It fights what stands next to it, and otherwise heads for the nearest thing that it wants. */
final class Bot {
    private Bot() {}

    static Seq<Control> play(World<Crawl> world) {
        boolean due = world.phase() < 0.1
                && (long) world.beat() > world.state().groove().lastBeat();
        return due ? nextStep(world) : List.empty();
    }

    static Seq<Control> nextStep(World<Crawl> world) {
        Cell here = Hero.cellIn(world);
        return here.neighbours()
                .flatMap(cell -> Monsters.at(world, cell))
                .minBy(monster -> monster.data().health())
                .map(weakest -> weakest.data().cell())
                .orElse(() -> firstStep(Floor.in(world), here, wanted(world)))
                .map(next -> Hero.DIRECTIONS.get(here.neighbours().indexOf(next)))
                .toList();
    }

    private static Set<Cell> wanted(World<Crawl> world) {
        Crawl crawl = world.state();
        Set<Cell> loot = world.all(Loot.KIND)
                .filter(item -> item.data() != Loot.POTION || crawl.health() <= Crawl.MAX_HEALTH - 3)
                .map(Loot::cellOf)
                .toSet();
        return crawl.hasKey() ? loot.add(Floor.in(world).stairs()) : loot;
    }

    /** Searches outward from all the goals at once, until it comes next to the hero. */
    private static Option<Cell> firstStep(Floor floor, Cell here, Set<Cell> goals) {
        Set<Cell> reached = goals.remove(here);
        Set<Cell> edge = reached;
        while (!edge.isEmpty() && !here.neighbours().exists(edge::contains)) {
            edge = edge.flatMap(Cell::neighbours).filter(floor::isOpen).diff(reached);
            reached = reached.union(edge);
        }
        return here.neighbours().find(edge::contains);
    }
}
