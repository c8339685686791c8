package dev.downbeat.benchmarks.swarm;

import java.util.Arrays;

/** The uniform grid that the peers share. Rocks are filed by their centres, and each bullet looks at the cells near it. */
final class RockGrid {
    private static final double CELL = 64;
    private static final double REACH = Plan.BULLET_RADIUS + Plan.ROCK_RADIUS;

    private final int columns;
    private final int[] heads;
    private final int[] next;
    private final double[] xs;
    private final double[] ys;
    private int rocks;
    private long overlaps;

    RockGrid(Plan plan) {
        columns = (int) (plan.side() / CELL) + 1;
        heads = new int[columns * columns];
        next = new int[2 * plan.size()];
        xs = new double[next.length];
        ys = new double[next.length];
    }

    void clear() {
        Arrays.fill(heads, -1);
        rocks = 0;
    }

    void addRock(double x, double y) {
        int cell = cell(y) * columns + cell(x);
        xs[rocks] = x;
        ys[rocks] = y;
        next[rocks] = heads[cell];
        heads[cell] = rocks++;
    }

    void testBullet(double x, double y) {
        for (int row = cell(y - REACH); row <= cell(y + REACH); row++) {
            for (int column = cell(x - REACH); column <= cell(x + REACH); column++) {
                for (int rock = heads[row * columns + column]; rock >= 0; rock = next[rock]) {
                    overlaps += Plan.overlap(x - xs[rock], y - ys[rock]) ? 1 : 0;
                }
            }
        }
    }

    long overlaps() {
        return overlaps;
    }

    private int cell(double at) {
        return Math.max(0, Math.min(columns - 1, (int) (at / CELL)));
    }
}
