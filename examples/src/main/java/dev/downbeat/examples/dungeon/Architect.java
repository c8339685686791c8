package dev.downbeat.examples.dungeon;

import dev.downbeat.streams.Dice;
import dev.downbeat.world.kit.Cell;
import io.vavr.Tuple;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** Builds a floor: a room in each plot of a grid, corridors that join them all, and monsters and loot in the rooms. */
final class Architect {
    private static final int PLOTS_ACROSS = 3;
    private static final int PLOTS_DOWN = 2;
    private static final int PLOT_WIDTH = 10;
    private static final int PLOT_HEIGHT = 8;
    private static final int MOST_MONSTERS_A_ROOM = 6;

    static final int COLUMNS = PLOTS_ACROSS * PLOT_WIDTH + 1;
    static final int ROWS = PLOTS_DOWN * PLOT_HEIGHT + 1;

    private record Room(Cell plot, Cell centre, Seq<Cell> cells) {}

    private final Dice dice;
    private final int depth;

    private Architect(Dice dice, int depth) {
        this.dice = dice;
        this.depth = depth;
    }

    /** Each floor has a fork of the seed to itself, so no fight, and no other floor, can change it. */
    static Floor build(Crawl crawl) {
        return new Architect(crawl.floors().fork(crawl.depth()).dice(), crawl.depth()).floor();
    }

    private Floor floor() {
        Seq<Room> rooms =
                dice.shuffle(block(Cell.of(0, 0), PLOTS_ACROSS, PLOTS_DOWN).map(this::room));
        Room first = rooms.head();
        Seq<Room> others = rooms.tail().sortBy(room -> -room.centre.stepsTo(first.centre));
        Cell stairs = others.head().centre;
        Cell key = others.tail().map(Room::centre).maxBy(stairs::stepsTo).get();
        Seq<Seq<Cell>> spots = others.map(room -> dice.shuffle(room.cells.remove(room.centre)));
        int monstersPerRoom = Math.min(MOST_MONSTERS_A_ROOM, 2 + depth / 4);
        return new Floor(
                depth,
                rooms.flatMap(Room::cells).appendAll(corridors(rooms)).toSet(),
                first.centre,
                stairs,
                spots.flatMap(cells -> cells.take(monstersPerRoom)).map(cell -> Tuple.of(cell, species())),
                spots.flatMap(cells -> cells.takeRight(2))
                        .map(cell -> Tuple.of(cell, dice.chance(0.25) ? Loot.POTION : Loot.GOLD))
                        .prepend(Tuple.of(key, Loot.KEY)));
    }

    private Room room(Cell plot) {
        int width = dice.between(5, PLOT_WIDTH - 2);
        int height = dice.between(4, PLOT_HEIGHT - 2);
        Cell corner = Cell.of(
                plot.column() * PLOT_WIDTH + dice.between(1, PLOT_WIDTH - 1 - width),
                plot.row() * PLOT_HEIGHT + dice.between(1, PLOT_HEIGHT - 1 - height));
        return new Room(plot, corner.plus(width / 2, height / 2), block(corner, width, height));
    }

    /** Joins each room to its neighbours, all but for one pair. A grid with one link missing is still connected. */
    private Seq<Cell> corridors(Seq<Room> rooms) {
        Seq<Seq<Room>> pairs = Array.ofAll(rooms.combinations(2));
        return dice.shuffle(pairs.filter(pair -> pair.head().plot.stepsTo(pair.last().plot) == 1))
                .tail()
                .flatMap(pair -> corridor(pair.head().centre, pair.last().centre));
    }

    private Species species() {
        Seq<Species> met = Array.of(Species.values()).filter(species -> species.firstDepth <= depth);
        return dice.weighted(met, species -> species.firstDepth == depth ? 2 : 1);
    }

    private static Seq<Cell> corridor(Cell from, Cell to) {
        Cell across = Cell.of(Math.min(from.column(), to.column()), from.row());
        Cell down = Cell.of(to.column(), Math.min(from.row(), to.row()));
        return block(across, Math.abs(to.column() - from.column()) + 1, 1)
                .appendAll(block(down, 1, Math.abs(to.row() - from.row()) + 1));
    }

    static Seq<Cell> block(Cell corner, int width, int height) {
        return Array.tabulate(width * height, index -> corner.plus(index % width, index / width));
    }
}
