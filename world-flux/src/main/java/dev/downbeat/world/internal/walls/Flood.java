package dev.downbeat.world.internal.walls;

import java.util.Arrays;

/**
 * The shortest ways from the points of a lattice to one of them, by Dijkstra's method. It spreads only as far as it is asked,
 * and gives the same answers whatever it was asked before.
 */
final class Flood {
    private static final byte SETTLED = 8;

    private final Lattice lattice;
    private final float[] distances;

    /** The way by which each point was reached, and whether that is final. */
    private final byte[] ways;

    /** A heap of points, each under the bits of its distance. */
    private long[] waiting = new long[256];

    private int count;
    private int goal = -1;

    Flood(Lattice lattice) {
        this.lattice = lattice;
        distances = new float[lattice.size()];
        ways = new byte[lattice.size()];
    }

    int goal() {
        return goal;
    }

    void startFrom(int newGoal) {
        Arrays.fill(distances, Float.POSITIVE_INFINITY);
        Arrays.fill(ways, (byte) 0);
        goal = newGoal;
        count = 0;
        reach(goal, 0, 0);
    }

    /** Returns infinity if there is no way. */
    double distanceFrom(int point) {
        while (ways[point] < SETTLED && count > 0) {
            int nearest = takeNearest();
            if (ways[nearest] < SETTLED) {
                settle(nearest);
            }
        }
        return distances[point];
    }

    /** For a point that has a way. The goal's next is itself. */
    int next(int point) {
        return point == goal ? goal : 2 * point - lattice.next(point, ways[point] - SETTLED);
    }

    private void settle(int point) {
        ways[point] = (byte) (ways[point] + SETTLED);
        int column = point % lattice.xs.length;
        int row = point / lattice.xs.length;
        for (int open = lattice.ways(point) & 0xFF; open != 0; open &= open - 1) {
            int way = Integer.numberOfTrailingZeros(open);
            int next = lattice.next(point, way);
            if (ways[next] < SETTLED) {
                double dx = lattice.xs[column + Lattice.ACROSS[way]] - lattice.xs[column];
                double dy = lattice.ys[row + Lattice.DOWN[way]] - lattice.ys[row];
                reach(next, distances[point] + (float) Math.sqrt(dx * dx + dy * dy), way);
            }
        }
    }

    private void reach(int point, float distance, int way) {
        if (distance < distances[point]) {
            distances[point] = distance;
            ways[point] = (byte) way;
            waiting = count == waiting.length ? Arrays.copyOf(waiting, 2 * count) : waiting;
            rise(count++, (long) Float.floatToRawIntBits(distance) << 32 | point);
        }
    }

    /** The gap sinks to the bottom with no test against the last entry, which then seldom has far to rise. */
    private int takeNearest() {
        long nearest = waiting[0];
        long last = waiting[--count];
        int gap = 0;
        for (int child = 1; child < count; child = 2 * gap + 1) {
            child += (int) ((waiting[child + 1] - waiting[child]) >>> 63);
            waiting[gap] = waiting[child];
            gap = child;
        }
        rise(gap, last);
        return (int) nearest;
    }

    private void rise(int from, long entry) {
        int at = from;
        for (; at > 0 && waiting[(at - 1) / 2] > entry; at = (at - 1) / 2) {
            waiting[at] = waiting[(at - 1) / 2];
        }
        waiting[at] = entry;
    }
}
