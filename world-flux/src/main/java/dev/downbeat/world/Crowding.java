package dev.downbeat.world;

import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.internal.collision.Pushes;
import dev.downbeat.world.internal.storage.Column;
import dev.downbeat.world.internal.storage.Population;
import java.util.Iterator;

/** Parts the entities that have a mass and overlap, before a tick's updates. Their velocities stay. */
final class Crowding {
    private final Pushes pushes = new Pushes();

    Population parted(World<?> world) {
        pushes.clear();
        for (Column<?> column : world.population().columns()) {
            if (column.kind.mass() > 0) {
                boolean frozen = column.kind.scale(1, world.timeScale()) == 0;
                for (Entity<?> entity : column.entities()) {
                    pushes.add(entity, frozen ? 0 : 1 / column.kind.mass());
                }
            }
        }
        if (!pushes.part()) {
            return world.population();
        }
        Iterator<Vec> moves = pushes.moves();
        return world.population().map(column -> column.kind.mass() > 0 ? moved(column, moves, world.walls()) : column);
    }

    private static <D> Column<D> moved(Column<D> column, Iterator<Vec> moves, Walls walls) {
        return column.map(entity -> {
            Vec move = moves.next();
            return (move.x() == 0 && move.y() == 0)
                    ? entity
                    : entity.at(column.kind.atWalls().end(entity, move, walls));
        });
    }
}
