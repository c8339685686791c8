package dev.downbeat.world.kit;

import dev.downbeat.world.geometry.Rect;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Predicate;

/** Turns the solid squares of a grid into a few rectangles, to make platforms of. {@link TileMap} does so by layer. */
public final class Tiles {
    private Tiles() {}

    /**
     * Returns rectangles that cover exactly the solid tiles, and do not overlap. From each tile not yet covered, in
     * reading order, a rectangle grows as far right as it can and then as far down.
     *
     * @param grid rows of tile ids, from the top
     * @param tileSize the width and height of a tile, in units
     * @throws IllegalArgumentException if the rows differ in length
     */
    public static Seq<Rect> merge(int[][] grid, double tileSize, int... solidIds) {
        for (int row = 1; row < grid.length; row++) {
            requireWidth("the grid", row, grid[row].length, grid[0].length);
        }
        return merge(
                grid.length == 0 ? 0 : grid[0].length,
                grid.length,
                Amounts.positive("a tile's size", tileSize),
                cell -> Arrays.stream(solidIds).anyMatch(id -> id == grid[cell.row()][cell.column()]));
    }

    static Seq<Rect> merge(int columns, int rows, double tileSize, Predicate<Cell> solid) {
        var uncovered = new BitSet[rows];
        for (int row = 0; row < rows; row++) {
            uncovered[row] = new BitSet(columns);
            for (int column = 0; column < columns; column++) {
                uncovered[row].set(column, solid.test(Cell.of(column, row)));
            }
        }
        var rectangles = new ArrayList<Rect>();
        for (int top = 0; top < rows; top++) {
            for (int left = uncovered[top].nextSetBit(0); left >= 0; left = uncovered[top].nextSetBit(left)) {
                int right = uncovered[top].nextClearBit(left);
                int bottom = top;
                while (bottom < rows && uncovered[bottom].nextClearBit(left) >= right) {
                    uncovered[bottom++].clear(left, right);
                }
                rectangles.add(
                        Rect.of(left * tileSize, top * tileSize, (right - left) * tileSize, (bottom - top) * tileSize));
            }
        }
        return Array.ofAll(rectangles);
    }

    static void requireWidth(String what, int row, int width, int expected) {
        if (width != expected) {
            throw new IllegalArgumentException(what + " is ragged: row " + (row + 1) + " has " + width
                    + " tiles, where each row must have " + expected);
        }
    }
}
