package dev.downbeat.world.internal.collision;

import java.util.Arrays;
import java.util.Comparator;

/**
 * A body half as large as the field can touch two images of a wrapping one at the same moment, and the first that is
 * tried gives the contact its normal. Stored replays depend on which that is, so the order is fixed here, apart from
 * the index: by the corner of the overlap, on a coarse grid over all the boxes.
 */
final class ImageOrder {
    private static final int FEW = 8;
    private static final int CELLS_PER_BOX = 8;
    private static final int MOST_CELLS_ACROSS = 2048;

    private final Boxes boxes;
    private final double perCell;
    private double left = Double.POSITIVE_INFINITY;
    private double top = Double.POSITIVE_INFINITY;

    ImageOrder(Boxes boxes) {
        this.boxes = boxes;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = Double.NEGATIVE_INFINITY;
        double extents = 0;
        for (int box = 0; box < boxes.size(); box++) {
            left = Math.min(left, boxes.left(box));
            top = Math.min(top, boxes.top(box));
            right = Math.max(right, boxes.right(box));
            bottom = Math.max(bottom, boxes.bottom(box));
            extents += boxes.right(box) - boxes.left(box) + boxes.bottom(box) - boxes.top(box);
        }
        double sparse = Math.sqrt((right - left) * (bottom - top) / (CELLS_PER_BOX * boxes.size()));
        double widest = Math.max(right - left, bottom - top) / MOST_CELLS_ACROSS;
        perCell = 1 / Math.max(Math.max(extents / boxes.size(), sparse), Math.max(widest, 1e-6));
    }

    /** Sorts the first boxes of an array, all of which a body touches. */
    void sort(int[] found, int count, Body body) {
        Comparator<Integer> order = boxes.size() <= FEW
                ? Comparator.naturalOrder()
                : Comparator.<Integer>comparingInt(box -> cell(Math.max(body.top(), boxes.top(box)) - top))
                        .thenComparingInt(box -> cell(Math.max(body.left(), boxes.left(box)) - left))
                        .thenComparing(Comparator.reverseOrder());
        int[] sorted = Arrays.stream(found, 0, count)
                .boxed()
                .sorted(order)
                .mapToInt(box -> box)
                .toArray();
        System.arraycopy(sorted, 0, found, 0, count);
    }

    private int cell(double distance) {
        return (int) (distance * perCell);
    }
}
