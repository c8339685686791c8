package dev.downbeat.canvas.internal.paint;

import java.util.Arrays;

/** How much a shape covers of each pixel in one band, kept so that it can be inked again without being worked out. */
final class Coverage {
    /** Fewer pixels alike than this are quicker to ink one by one. */
    private static final int LEAST_RUN = 16;

    /** Each pixel's index in the band, and in the low byte its level. */
    private final Ints pixels = new Ints();

    /** Each run's row, first column, last column but one, and level. */
    private final Ints runs = new Ints();

    /** The first column and the last but one of each stretch that has any of these. */
    private final Ints stretches = new Ints();

    private static final class Ints {
        int[] items = new int[16];
        int size;

        void add(int item) {
            if (size == items.length) {
                items = Arrays.copyOf(items, 2 * size);
            }
            items[size++] = item;
        }
    }

    /** Reads what has been painted in white on a black band. */
    Coverage(Band painted, Bounds area) {
        for (int from = area.left(); from < area.right(); ) {
            int to = painted.endOfLike(from, area.right());
            if (painted.storedAt(from) == Band.ALL_ROWS) {
                stretches.add(from);
                stretches.add(to);
                for (int row = area.top(); row < area.bottom(); row++) {
                    read(painted, row, from, to);
                }
            }
            from = to;
        }
    }

    private void read(Band painted, int row, int left, int right) {
        int start = painted.index(0, row);
        for (int from = left, to = left; from < right; from = to) {
            int level = painted.pixels[start + from] & 255;
            while (to < right && (painted.pixels[start + to] & 255) == level) {
                to++;
            }
            if (level > 0 && to - from >= LEAST_RUN) {
                runs.add(row);
                runs.add(from);
                runs.add(to);
                runs.add(level);
            } else if (level > 0) {
                for (int column = from; column < to; column++) {
                    pixels.add((start + column) << 8 | level);
                }
            }
        }
    }

    /** Returns about how many bytes this takes. */
    int bytes() {
        return Integer.BYTES * (pixels.items.length + runs.items.length + stretches.items.length);
    }

    void ink(Band band) {
        for (int i = 0; i < stretches.size; i += 2) {
            band.open(stretches.items[i], stretches.items[i + 1]);
        }
        band.inker.pixels(pixels.items, pixels.size);
        int[] run = runs.items;
        for (int i = 0; i < runs.size; i += 4) {
            band.inker.run(run[i], run[i + 1], run[i + 2], Blend.share(run[i + 3]));
        }
    }
}
