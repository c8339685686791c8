package dev.downbeat.world.internal.storage;

import dev.downbeat.world.geometry.Vec;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Rows in a k-d tree, which halves them by place again and again, however they are spread. Node n has the nodes 2n and
 * 2n + 1 below it, and a box round its rows' centres. Unsorted, it is one leaf.
 */
final class PlaceTree {
    private static final int LEAF = 28;

    /** Left, top, right, bottom, and the largest radius. */
    private static final int BOX = 5;

    final int[] slots;

    private final int leaf;
    private final double[] xs;
    private final double[] ys;
    private final double[] radii;
    private final double[] boxes;

    /** Tells whether anything that is wanted could be in a box. It may say so wrongly. */
    interface Region {
        boolean meets(double left, double top, double right, double bottom);
    }

    PlaceTree(Rows<?> rows, boolean sorted, int @Nullable [] order) {
        int size = rows.size();
        leaf = sorted ? LEAF : Integer.MAX_VALUE;
        slots = order == null ? IntStream.range(0, size).toArray() : order.clone();
        xs = new double[size];
        ys = new double[size];
        radii = new double[size];
        int[] places = new int[size];
        for (int place = 0; place < size; place++) {
            places[slots[place]] = place;
        }
        int slot = 0;
        for (Chunk<?> chunk : rows.chunks()) {
            for (int row = 0; row < chunk.size(); row++, slot++) {
                xs[places[slot]] = chunk.x(row);
                ys[places[slot]] = chunk.y(row);
                radii[slot] = chunk.reach(row, 0);
            }
        }
        boxes = new double[BOX * 4 * Integer.highestOneBit(size / leaf + 1)];
        build(1, 0, size);
    }

    boolean isSorted() {
        return leaf == LEAF;
    }

    /** Returns the slot whose centre is nearest, of those that count; the first in a tie, and -1 if there is none. */
    int nearest(Vec place, IntPredicate counts) {
        Nearest search = new Nearest(place.x(), place.y(), counts);
        search.within(1, 0, slots.length);
        return search.best;
    }

    /** Gives each slot whose circle may be in a region, in no set order. */
    void search(Region region, IntConsumer each) {
        search(1, 0, slots.length, region, each);
    }

    private void search(int node, int from, int to, Region region, IntConsumer each) {
        int box = BOX * node;
        double radius = boxes[box + 4];
        if (!region.meets(
                boxes[box] - radius, boxes[box + 1] - radius, boxes[box + 2] + radius, boxes[box + 3] + radius)) {
            return;
        }
        if (to - from > leaf) {
            search(2 * node, from, (from + to) >>> 1, region, each);
            search(2 * node + 1, (from + to) >>> 1, to, region, each);
            return;
        }
        for (int i = from; i < to; i++) {
            double own = radii[slots[i]];
            if (region.meets(xs[i] - own, ys[i] - own, xs[i] + own, ys[i] + own)) {
                each.accept(slots[i]);
            }
        }
    }

    private void build(int node, int from, int to) {
        double left = Double.POSITIVE_INFINITY;
        double top = left;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = right;
        double radius = 0;
        for (int i = from; i < to; i++) {
            left = xs[i] < left ? xs[i] : left;
            right = xs[i] > right ? xs[i] : right;
            top = ys[i] < top ? ys[i] : top;
            bottom = ys[i] > bottom ? ys[i] : bottom;
            radius = radii[slots[i]] > radius ? radii[slots[i]] : radius;
        }
        System.arraycopy(new double[] {left, top, right, bottom, radius}, 0, boxes, BOX * node, BOX);
        if (to - from > leaf) {
            int middle = (from + to) >>> 1;
            divide(right - left >= bottom - top ? xs : ys, from, to - 1, middle);
            build(2 * node, from, middle);
            build(2 * node + 1, middle, to);
        }
    }

    /** Hoare's selection: puts no larger value before the middle than after it. */
    private void divide(double[] by, int first, int last, int middle) {
        for (int low = first, high = last; low < high; ) {
            double pivot = by[middle];
            int i = low;
            int j = high;
            while (i <= j) {
                while (by[i] < pivot) {
                    i++;
                }
                while (by[j] > pivot) {
                    j--;
                }
                if (i <= j) {
                    swap(i++, j--);
                }
            }
            low = j < middle ? i : low;
            high = middle < i ? j : high;
        }
    }

    private void swap(int i, int j) {
        int slot = slots[i];
        double x = xs[i];
        double y = ys[i];
        slots[i] = slots[j];
        xs[i] = xs[j];
        ys[i] = ys[j];
        slots[j] = slot;
        xs[j] = x;
        ys[j] = y;
    }

    private final class Nearest {
        private final double x;
        private final double y;
        private final IntPredicate counts;
        private double least = Double.POSITIVE_INFINITY;
        private int best = -1;

        Nearest(double x, double y, IntPredicate counts) {
            this.x = x;
            this.y = y;
            this.counts = counts;
        }

        void within(int node, int from, int to) {
            if (to - from <= leaf) {
                for (int i = from; i < to; i++) {
                    double gap = (xs[i] - x) * (xs[i] - x) + (ys[i] - y) * (ys[i] - y);
                    if ((gap < least || (gap == least && slots[i] < best)) && counts.test(slots[i])) {
                        least = gap;
                        best = slots[i];
                    }
                }
                return;
            }
            int middle = (from + to) >>> 1;
            double toFirst = gapTo(2 * node);
            double toSecond = gapTo(2 * node + 1);
            if (toFirst <= toSecond) {
                within(2 * node, from, middle);
            }
            if (toSecond <= least) {
                within(2 * node + 1, middle, to);
            }
            if (toFirst > toSecond && toFirst <= least) {
                within(2 * node, from, middle);
            }
        }

        private double gapTo(int node) {
            int box = BOX * node;
            double across = ifPositive(boxes[box] - x) + ifPositive(x - boxes[box + 2]);
            double down = ifPositive(boxes[box + 1] - y) + ifPositive(y - boxes[box + 3]);
            return across * across + down * down;
        }

        /** Or else zero, with no branch to mispredict. */
        private static double ifPositive(double gap) {
            return (gap + Math.abs(gap)) / 2;
        }
    }
}
