package dev.downbeat.world.internal.walls;

import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.internal.collision.Boxes;
import io.vavr.collection.Seq;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Boxes that never move, filed in a grid whose outer cells have no outer edge. Any number of threads may search it. */
public final class BoxGrid {
    private static final int CELLS_PER_BOX = 4;
    private static final int MOST_ENTRIES_PER_BOX = 16;

    /** The left, top, right and bottom of each. */
    private final double[] boxes;

    private final Axis across;
    private final Axis down;
    private final int[] starts;
    private final int[] entries;

    private record Axis(double from, double to, double perUnit, int count) {
        /** Spans most of the boxes, so that a few far ones do not make every cell large. */
        static Axis over(Seq<Double> middles) {
            double[] sorted =
                    middles.toJavaStream().mapToDouble(it -> it).sorted().toArray();
            int spared = sorted.length / 100;
            return sorted.length == 0
                    ? new Axis(0, 1, 1, 1)
                    : new Axis(sorted[spared], sorted[sorted.length - 1 - spared] + 1, 1, 1);
        }

        Axis cutEvery(double size) {
            return new Axis(from, to, 1 / size, (int) Math.ceil((to - from) / size));
        }

        int cell(double at) {
            return Math.max(0, Math.min(count - 1, (int) ((at - from) * perUnit)));
        }

        double edge(int cell) {
            return cell == 0 ? -Double.MAX_VALUE : cell == count ? Double.MAX_VALUE : from + cell / perUnit;
        }
    }

    public BoxGrid(Seq<Rect> areas) {
        int count = areas.size();
        boxes = areas.toJavaStream()
                .flatMapToDouble(box -> Arrays.stream(new double[] {box.x(), box.y(), box.right(), box.bottom()}))
                .toArray();
        Axis wide = Axis.over(areas.map(box -> box.centre().x()));
        Axis high = Axis.over(areas.map(box -> box.centre().y()));
        double width = wide.to - wide.from;
        double height = high.to - high.from;
        double cells = CELLS_PER_BOX * (count + 1.0);
        double size = Math.max(Math.sqrt(width / cells * height), Math.max(width, height) / cells);
        while (countEntries(wide.cutEvery(size), high.cutEvery(size)) > (double) MOST_ENTRIES_PER_BOX * count) {
            size *= 2;
        }
        across = wide.cutEvery(size);
        down = high.cutEvery(size);
        starts = new int[across.count * down.count + 1];
        IntStream.range(0, count).forEach(box -> cellsOf(box).forEach(cell -> starts[cell]++));
        for (int cell = 1; cell < starts.length; cell++) {
            starts[cell] += starts[cell - 1];
        }
        entries = new int[starts[starts.length - 1]];
        IntStream.range(0, count).forEach(box -> cellsOf(box).forEach(cell -> entries[--starts[cell]] = box));
    }

    /** Returns the numbers of the boxes that share some of an area, in order. */
    public IntStream in(Rect area) {
        IntStream.Builder found = IntStream.builder();
        IntPredicate keep = box -> {
            if (boxes[4 * box] < area.right()
                    && boxes[4 * box + 1] < area.bottom()
                    && boxes[4 * box + 2] > area.x()
                    && boxes[4 * box + 3] > area.y()) {
                found.add(box);
            }
            return false;
        };
        for (int row = down.cell(area.y()); row <= down.cell(area.bottom()); row++) {
            anyInRow(row, area.x(), area.y(), area.right(), area.bottom(), keep);
        }
        return found.build().sorted().distinct();
    }

    /** Offers each box that comes within reach of a line, some of them twice, until one passes the test. */
    boolean anyAlong(double x, double y, double dx, double dy, double reach, IntPredicate test) {
        double top = (dy < 0 ? y + dy : y) - reach;
        double bottom = (dy < 0 ? y : y + dy) + reach;
        int step = dy < 0 ? -1 : 1;
        int last = down.cell(dy < 0 ? top : bottom);
        boolean crossesRows = Math.abs(dy) * down.perUnit > 2;
        for (int row = down.cell(dy < 0 ? bottom : top); row != last + step; row += step) {
            double one = crossesRows ? x + dx * share((down.edge(row) - reach - y) / dy) : x;
            double other = crossesRows ? x + dx * share((down.edge(row + 1) + reach - y) / dy) : x + dx;
            if (anyInRow(
                    row, (one < other ? one : other) - reach, top, (one < other ? other : one) + reach, bottom, test)) {
                return true;
            }
        }
        return false;
    }

    private boolean anyInRow(int row, double left, double top, double right, double bottom, IntPredicate test) {
        int end = starts[row * across.count + across.cell(right) + 1];
        for (int at = starts[row * across.count + across.cell(left)]; at < end; at++) {
            int box = 4 * entries[at];
            if (Boxes.gaps(boxes, box, left, top, right, bottom) >= 0 && test.test(entries[at])) {
                return true;
            }
        }
        return false;
    }

    private static double share(double any) {
        return any < 0 ? 0 : any > 1 ? 1 : any;
    }

    private double countEntries(Axis columns, Axis rows) {
        double sum = 0;
        for (int at = 0; at < boxes.length; at += 4) {
            sum += (columns.cell(boxes[at + 2]) - columns.cell(boxes[at]) + 1.0)
                    * (rows.cell(boxes[at + 3]) - rows.cell(boxes[at + 1]) + 1.0);
        }
        return sum;
    }

    private IntStream cellsOf(int box) {
        return IntStream.rangeClosed(down.cell(boxes[4 * box + 1]), down.cell(boxes[4 * box + 3]))
                .flatMap(row -> IntStream.rangeClosed(across.cell(boxes[4 * box]), across.cell(boxes[4 * box + 2]))
                        .map(column -> row * across.count + column));
    }
}
