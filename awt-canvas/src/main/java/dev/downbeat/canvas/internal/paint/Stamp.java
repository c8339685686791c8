package dev.downbeat.canvas.internal.paint;

import dev.downbeat.world.picture.internal.PixelGrid;
import dev.downbeat.world.picture.internal.Transform;

/** Draws sprites. An upright, enlarged one keeps hard pixels; a turned or shrunken one is averaged, so as not to sparkle. */
final class Stamp {
    private static final int OVERSHOOT = 4;

    private final Band band;

    /** The colours of a row that is about to be inked. */
    private final int[] line;

    /** What each sample or block of a row, and each of a column, adds to an index of the sprite's pixels. */
    private final int[] across;

    private final int[] down = new int[Band.HEIGHT];

    /** Where each block of a row ends, and its colour. A block is the pixels that show one pixel of the sprite. */
    private final int[] ends;

    private final int[] colours;
    private final int[] stripEnds = new int[Band.HEIGHT];

    Stamp(Band band, int width) {
        this.band = band;
        this.line = new int[width + OVERSHOOT];
        this.across = new int[Image.MOST_SAMPLES * width];
        this.ends = new int[width];
        this.colours = new int[width];
    }

    void draw(Image image, Bounds area) {
        if (!image.square()) {
            turn(image, area);
        } else if (image.samples() > 1) {
            shrink(image, area);
        } else {
            enlarge(image, area);
        }
    }

    private void turn(Image image, Bounds area) {
        band.open(area.left(), area.right());
        for (int row = area.top(); row < area.bottom(); row++) {
            for (int column = area.left(); column < area.right(); column++) {
                line[column - area.left()] = image.ink().tinted(averageTurned(image, column, row));
            }
            band.inker.colours(row, area.left(), line, area.right() - area.left());
        }
    }

    private void shrink(Image image, Bounds area) {
        Axis columns = image.across();
        Axis rows = image.down();
        int samples = image.samples();
        int count = area.right() - area.left();
        band.prepare(area, band.rows(area.top(), area.bottom()), image.isOpaque());
        columns.locate(across, area.left(), count, samples);
        for (int row = area.top(); row < area.bottom(); row++) {
            rows.locate(down, row, 1, samples);
            for (int i = 0; i < count; i++) {
                line[i] = image.ink().tinted(averageSquare(image.pixels(), i * samples, samples));
            }
            band.inker.colours(row, area.left(), line, count);
        }
    }

    private int averageSquare(PixelGrid pixels, int first, int samples) {
        long alphaAndRed = 0;
        long greenAndBlue = 0;
        for (int y = 0; y < samples; y++) {
            for (int x = first; x < first + samples; x++) {
                int argb = pixels.argb(across[x] + down[y]);
                alphaAndRed += alphaAndRed(argb);
                greenAndBlue += greenAndBlue(argb);
            }
        }
        return average(alphaAndRed, greenAndBlue, samples * samples);
    }

    /** Tiles can cover the screen, so each of the sprite's pixels is looked up and tinted once, not once a use. */
    private void enlarge(Image image, Bounds area) {
        Axis rows = image.down();
        Ink ink = image.ink();
        int blocks = image.across().divide(area.left(), area.right(), across, ends);
        int strips = rows.divide(area.top(), area.bottom(), down, stripEnds);
        int breaks = ink.shade() == null ? 0 : band.rows(area.top(), area.bottom());
        for (int strip = 0; strip < strips; strip++) {
            breaks |= band.row(area.top() + stripEnds[strip]);
        }
        band.prepare(area, breaks, image.isOpaque());
        for (int strip = 0, top = area.top(); strip < strips; top = area.top() + stripEnds[strip++]) {
            int stripRows = band.rows(top, area.top() + stripEnds[strip]);
            int translucent = 0;
            for (int block = 0; block < blocks; block++) {
                int argb = ink.tinted(image.pixels().argb(across[block] + down[strip]));
                translucent |= (argb >> 24) ^ (argb >> 31);
                colours[block] = argb;
            }
            if (translucent == 0 && ink.isPlain() && ink.opacity() == Blend.FULL) {
                spread(blocks, Ink.WHITE);
                copyOpaque(blocks, area.left(), stripRows);
            } else {
                spread(blocks, -1);
                blend(area, stripRows);
            }
        }
    }

    /** Writes each block's colour along the line. Writing too far, and then over it, is quicker than stopping exactly. */
    private void spread(int blocks, int bits) {
        int[] line = this.line;
        for (int block = 0, from = 0; block < blocks; from = ends[block++]) {
            int colour = colours[block] & bits;
            int i = from;
            do {
                line[i] = colour;
                line[i + 1] = colour;
                line[i + 2] = colour;
                line[i + 3] = colour;
                i += OVERSHOOT;
            } while (i < ends[block]);
        }
    }

    /** Copies each stretch of opaque blocks to some rows. */
    private void copyOpaque(int blocks, int left, int rows) {
        for (int block = 0; block < blocks; block++) {
            int from = block == 0 ? 0 : ends[block - 1];
            int to = from;
            for (; block < blocks && colours[block] < 0; block++) {
                to = ends[block];
            }
            for (int rest = from < to ? band.storedInAny(left + from, left + to) & rows : 0;
                    rest != 0;
                    rest &= rest - 1) {
                System.arraycopy(line, from, band.pixels, band.index(left + from, band.first(rest)), to - from);
            }
        }
    }

    private void blend(Bounds area, int rows) {
        for (int rest = band.storedInAny(area.left(), area.right()) & rows; rest != 0; rest &= rest - 1) {
            band.inker.colours(band.first(rest), area.left(), line, area.right() - area.left());
        }
    }

    /** A pixel whose centre is in the sprite counts only its samples that are too, so that turned tiles leave no seam. */
    private static int averageTurned(Image image, int column, int row) {
        Transform map = image.toSprite();
        int samples = image.samples();
        long alphaAndRed = 0;
        long greenAndBlue = 0;
        int inside = 0;
        double step = 1.0 / samples;
        for (double y = row + step / 2; y < row + 1; y += step) {
            for (double x = column + step / 2; x < column + 1; x += step) {
                if (isInside(image, x, y)) {
                    int argb = image.pixels().argb((int) map.x(x, y), (int) map.y(x, y));
                    alphaAndRed += alphaAndRed(argb);
                    greenAndBlue += greenAndBlue(argb);
                    inside++;
                }
            }
        }
        boolean owned = inside > 0 && isInside(image, column + 0.5, row + 0.5);
        return average(alphaAndRed, greenAndBlue, owned ? inside : samples * samples);
    }

    private static boolean isInside(Image image, double x, double y) {
        double u = image.toSprite().x(x, y);
        double v = image.toSprite().y(x, y);
        return u >= 0
                && u < image.pixels().width()
                && v >= 0
                && v < image.pixels().height();
    }

    /** Colours are weighed by their alpha, or clear pixels would darken the edges. Two sums share a long. */
    private static long alphaAndRed(int argb) {
        return (argb >>> 24) * (1L << 32 | (argb >> 16 & 255));
    }

    private static long greenAndBlue(int argb) {
        return (argb >>> 24) * ((long) (argb & 0xFF00) << 24 | (argb & 255));
    }

    private static int average(long alphaAndRed, long greenAndBlue, int samples) {
        int alpha = (int) (alphaAndRed >> 32);
        return alpha == 0
                ? 0
                : (alpha / samples) << 24
                        | ((int) alphaAndRed / alpha) << 16
                        | ((int) (greenAndBlue >> 32) / alpha) << 8
                        | ((int) greenAndBlue / alpha);
    }
}
