package dev.downbeat.world.internal.walls;

import dev.downbeat.world.geometry.Vec;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/**
 * The points through which a circle finds its way. They are where some columns and rows cross, which are laid through the
 * middle of every gap that it fits. So no upright gap is missed, and on a map of tiles they are the tiles' centres.
 */
final class Lattice {
    static final int[] ACROSS = {1, 0, -1, 0, 1, -1, -1, 1};
    static final int[] DOWN = {0, 1, 0, -1, 1, 1, -1, -1};

    private static final int MOST_POINTS = 1 << 22;

    /** Open ground gets more lines, up to so many, so that ways across it are nearly straight. */
    private static final int FILLED_LINES = 128;

    private static final short KNOWN = 1 << 8;
    private static final short FREE = 1 << 9;
    private static final short LINKED = 1 << 10;

    final Sweep body;
    final double[] xs;
    final double[] ys;

    /** For each point, whether the body fits there, and a bit for each way that it can leave. Found when first needed. */
    private final short[] facts;

    Lattice(Sweep body) {
        this.body = body;
        xs = lines(body, Vec::x);
        ys = lines(body, Vec::y);
        if ((long) xs.length * ys.length > MOST_POINTS) {
            throw new IllegalArgumentException("these walls have too many gaps to find a way among: " + xs.length
                    + " across and " + ys.length + " down, where the limit is 2,048 each way; split the level");
        }
        facts = new short[xs.length * ys.length];
    }

    int size() {
        return facts.length;
    }

    double x(int point) {
        return xs[point % xs.length];
    }

    double y(int point) {
        return ys[point / xs.length];
    }

    int next(int point, int way) {
        return point + ACROSS[way] + DOWN[way] * xs.length;
    }

    /** Returns the points in the square of so many a side about a place, or -1 for each that is missing or in a wall. */
    int[] around(Vec place, int side) {
        int left = before(xs, place.x()) + 1 - side / 2;
        int top = before(ys, place.y()) + 1 - side / 2;
        int[] points = new int[side * side];
        for (int i = 0; i < points.length; i++) {
            points[i] = freeAt(left + i % side, top + i / side);
        }
        return points;
    }

    /** Returns a bit for each way in which the body can go straight to the next point. */
    int ways(int point) {
        if ((facts[point] & LINKED) == 0) {
            int ways = LINKED;
            for (int way = 0; way < ACROSS.length; way++) {
                int next = freeAt(point % xs.length + ACROSS[way], point / xs.length + DOWN[way]);
                ways |= next < 0 || isBlocked(Math.min(point, next), Math.max(point, next)) ? 0 : 1 << way;
            }
            facts[point] |= (short) ways;
        }
        return facts[point];
    }

    boolean fits(Vec place) {
        return !body.walls.contains(place.x(), place.y())
                && Slide.deepestOverlap(body, place).length() <= 2 * Sweep.SLACK;
    }

    private boolean isBlocked(int from, int to) {
        return body.isBlocked(x(from), y(from), x(to), y(to));
    }

    private int freeAt(int column, int row) {
        if (column < 0 || column >= xs.length || row < 0 || row >= ys.length) {
            return -1;
        }
        int point = row * xs.length + column;
        if (facts[point] == 0) {
            facts[point] = fits(Vec.of(xs[column], ys[row])) ? KNOWN | FREE : KNOWN;
        }
        return (facts[point] & FREE) == 0 ? -1 : point;
    }

    private static int before(double[] lines, double at) {
        // The lines are mostly even, and then a guess is right.
        int guess = (int) ((at - lines[0]) / (lines[lines.length - 1] - lines[0]) * (lines.length - 1) + 0.5);
        for (int line = Math.max(0, guess - 1); line <= guess && line < lines.length - 1; line++) {
            if (lines[line] <= at && at < lines[line + 1]) {
                return line;
            }
        }
        int found = Arrays.binarySearch(lines, at);
        return found >= 0 ? found : -found - 2;
    }

    /** A line is needed wherever the room past one corner begins before the room short of another ends. */
    private static double[] lines(Sweep body, ToDoubleFunction<Vec> part) {
        double[] corners = Arrays.stream(body.walls.corners)
                .flatMap(Arrays::stream)
                .mapToDouble(part)
                .sorted()
                .distinct()
                .toArray();
        double width = 2 * body.radius;
        double first = corners[0] - width;
        double last = corners[corners.length - 1] + width;
        DoubleStream.Builder needed = DoubleStream.builder();
        for (int past = 0, ahead = 0; past < corners.length; past++) {
            while (ahead < corners.length && corners[ahead] - corners[past] < width - Sweep.SLACK) {
                ahead++;
            }
            boolean tighterFollows = past + 1 < ahead
                    && ahead < corners.length
                    && corners[ahead] - corners[past + 1] >= width - Sweep.SLACK;
            if (ahead < corners.length && !tighterFollows) {
                needed.add((corners[past] + corners[ahead]) / 2);
            }
        }
        double widest = Math.max(1.5 * body.radius, (last - first) / FILLED_LINES);
        DoubleStream.Builder all = DoubleStream.builder().add(first);
        double previous = first;
        for (double line : needed.add(last).build().toArray()) {
            int parts = Math.max(1, (int) ((line - previous) / widest));
            for (int i = parts - 1; i >= 0; i--) {
                all.add(line - (line - previous) * i / parts);
            }
            previous = line;
        }
        return all.build().toArray();
    }
}
