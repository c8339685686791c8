package dev.downbeat.examples.dungeon;

import static java.time.Duration.ofMillis;

import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.kit.Cell;
import dev.downbeat.world.kit.GridMover;
import dev.downbeat.world.kit.Lifetime;
import java.time.Duration;

/**
 * Where the hero or a monster stands, and how it is seen to get there. The rules see only the cell, which changes at
 * once; the slide, the lunge and the flash are for the eye.
 *
 * @param lunge the direction of its last move or blow
 */
record Piece(GridMover mover, Vec lunge, Lifetime striking, Lifetime flashing) {
    private static final double TILES_PER_SECOND = 9;
    private static final Lifetime OVER = Lifetime.of(Duration.ZERO);
    private static final Lifetime BRIEF = Lifetime.of(ofMillis(180));

    static Piece at(Cell cell) {
        return new Piece(GridMover.at(cell).tilesPerSecond(TILES_PER_SECOND), Vec.of(1, 0), OVER, OVER);
    }

    Cell cell() {
        return mover.cell();
    }

    Vec place() {
        return mover.centre(Floor.TILE);
    }

    Piece movedTo(Cell target) {
        return new Piece(mover.moveTo(target), directionOf(target), striking, flashing);
    }

    Piece strikingAt(Cell target) {
        return new Piece(mover, directionOf(target), BRIEF, flashing);
    }

    Piece struck() {
        return new Piece(mover, lunge, striking, BRIEF);
    }

    Piece step(double dt) {
        return new Piece(mover.step(dt), lunge, striking.step(dt), flashing.step(dt));
    }

    private Vec directionOf(Cell target) {
        return target.centre(1).minus(cell().centre(1));
    }
}
