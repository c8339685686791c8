package dev.downbeat.examples.dungeon;

import dev.downbeat.world.kit.Cell;

/**
 * One monster. Its rules are in {@link Monsters}.
 *
 * @param poised whether it will act within an eighth note, which the player gets to see
 */
record Monster(Species species, Piece piece, int health, boolean poised) {
    static Monster fresh(Cell cell, Species species) {
        return new Monster(species, Piece.at(cell), species.health, false);
    }

    Cell cell() {
        return piece.cell();
    }

    Monster ready() {
        return new Monster(species, piece, health, true);
    }

    Monster movedTo(Cell target) {
        return new Monster(species, piece.movedTo(target), health, false);
    }

    Monster strikingAt(Cell target) {
        return new Monster(species, piece.strikingAt(target), health, false);
    }

    Monster wounded(int damage) {
        return new Monster(species, piece.struck(), health - damage, poised);
    }

    Monster step(double dt) {
        return new Monster(species, piece.step(dt), health, poised);
    }
}
