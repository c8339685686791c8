package dev.downbeat.canvas.internal.paint;

import java.util.Arrays;

/** How much a shape covers of each pixel in one band, kept so that it can be inked again without being worked out. */
final class Coverage {
    /** Fewer pixels in a row than this are quicker to ink one by one. */
    private static final int LEAST_RUN = 16;

    /** Each pixel's index in the band, and in the low byte its level. */
    private final Ints pixels = new Ints();

    /** Each run's row, first column, last column but one, and level. */
    private final Ints runs = new Ints();

    /** Each fade's index in the band and its length, and then its levels. A fade is many pixels that are not alike. */
    private final Ints fades = new Ints();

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
        int uneven = left;
        for (int from = left, to = left; from < right; from = to) {
            int level = painted.pixels[start + from] & 255;
            while (to < right && (painted.pixels[start + to] & 255) == level) {
                to++;
            }
            if (level == 0 || to - from >= LEAST_RUN) {
                readUneven(painted.pixels, start + uneven, start + from);
                uneven = to;
            }
            if (level > 0 && to - from >= LEAST_RUN) {
                runs.add(row);
                runs.add(from);
                runs.add(to);
                runs.add(level);
            }
        }
        readUneven(painted.pixels, start + uneven, start + right);
    }

    private void readUneven(int[] painted, int from, int to) {
        boolean fade = to - from >= LEAST_RUN;
        if (fade) {
            fades.add(from);
            fades.add(to - from);
        }
        for (int index = from; index < to; index++) {
            if (fade) {
                fades.add(painted[index] & 255);
            } else {
                pixels.add(index << 8 | (painted[index] & 255));
            }
        }
    }

    /** Returns about how many bytes this takes. */
    int bytes() {
        return Integer.BYTES * (pixels.items.length + runs.items.length + fades.items.length + stretches.items.length);
    }

    void ink(Band band) {
        for (int i = 0; i < stretches.size; i += 2) {
            band.open(stretches.items[i], stretches.items[i + 1]);
        }
        band.inker.pixels(pixels.items, pixels.size);
        for (int i = 0; i < fades.size; i += 2 + fades.items[i + 1]) {
            System.arraycopy(fades.items, i + 2, band.inker.levels, 0, fades.items[i + 1]);
            band.inker.levels(fades.items[i], fades.items[i + 1]);
        }
        int[] run = runs.items;
        for (int i = 0; i < runs.size; i += 4) {
            band.inker.run(run[i], run[i + 1], run[i + 2], Blend.share(run[i + 3]));
        }
    }
}
