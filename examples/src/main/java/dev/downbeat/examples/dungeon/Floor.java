package dev.downbeat.examples.dungeon;

import dev.downbeat.world.Edges;
import dev.downbeat.world.Kind;
import dev.downbeat.world.World;
import dev.downbeat.world.kit.Cell;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.HashSet;
import io.vavr.collection.Seq;
import io.vavr.collection.Set;

/** One floor as it was built: the cells that can be walked on, and what starts where. All else is rock. */
record Floor(
        int depth,
        Set<Cell> open,
        Cell start,
        Cell stairs,
        Seq<Tuple2<Cell, Species>> monsters,
        Seq<Tuple2<Cell, Loot>> loot) {
    static final double TILE = 24;

    /** The floor is an entity, so that the camera draws it and {@code world.clear()} takes it away. */
    static final Kind<Floor> KIND = Kind.named(
                    "floor", new Floor(0, HashSet.empty(), Cell.of(0, 0), Cell.of(0, 0), Array.empty(), Array.empty()))
            .edges(Edges.FREE)
            .layer(-1)
            .draw((floor, world) -> Scenery.of(floor.data(), world));

    static Floor in(World<?> world) {
        return world.only(KIND).data();
    }

    boolean isOpen(Cell cell) {
        return open.contains(cell);
    }
}
