package dev.downbeat.canvas.internal.paint;

import java.util.Arrays;

/**
 * Draws broad lines, long lines and halos as {@link Pen} would, but row by row, so that the solid middle of a line is
 * inked in runs. Where segments meet, each pixel's greatest level is gathered first, and the pixel is inked once.
 */
final class Marker {
    /** Levels in the inner loop are fixed-point numbers, with this many bits after the point. */
    private static final int BITS = 16;

    private static final int LEAST_RUN = 6;
    private static final byte[] HALO = haloCurve();

    private final Band band;
    private final Capsule segment = new Capsule();

    /** What has been gathered: the pixels that any segment reaches, those that one covers wholly, and others' levels. */
    private final Bits reached;

    private final Bits solid;
    private final byte[] levels;

    /** How far from a segment a pixel's centre can be, and how much its level rises for each pixel nearer than that. */
    private double reach;

    private double gain;
    private int most;
    private boolean halo;
    private boolean gathering;
    private int leftmost;
    private int rightmost;

    Marker(Band band) {
        this.band = band;
        this.reached = new Bits(band.pixels.length);
        this.solid = new Bits(band.pixels.length);
        this.levels = new byte[band.pixels.length];
    }

    /** Returns the brightness of a halo, from a nearness that is 0 at its rim and 255 at the line. */
    static int halo(int nearness) {
        return HALO[nearness] & 255;
    }

    private static byte[] haloCurve() {
        byte[] curve = new byte[256];
        for (int nearness = 0; nearness < curve.length; nearness++) {
            curve[nearness] = (byte) (nearness * nearness * (nearness + 128) / 170_000);
        }
        return curve;
    }

    /** Draws lines, or with a glow above 0, the halo round them. */
    void draw(Segments lines, double width, double glow, Bounds area) {
        halo = glow > 0;
        reach = width / 2 + (halo ? glow : 0.5);
        gain = Blend.FULL / (halo ? glow : 1);
        most = halo ? 255 : Pen.level(width);
        gathering = halo || lines.length > 4;
        leftmost = area.right();
        rightmost = area.left();
        for (int i = 0; i < lines.length; i += 4) {
            if (lines.isNear(i, area, reach)) {
                segment.set(lines.ends, i);
                drawSegment(area);
            }
        }
        if (gathering && leftmost < rightmost) {
            inkGathered(area);
        }
    }

    private void drawSegment(Bounds area) {
        Capsule segment = this.segment;
        double core = reach - Blend.FULL / gain;
        int top = area.row(segment.y0 - reach);
        int bottom = area.row(segment.y1 + reach);
        int openFrom = 0;
        int openTo = 0;
        for (int row = top; row < bottom; row++) {
            double y = row + 0.5;
            int from = area.column(segment.side(y, -reach));
            int to = area.column(segment.side(y, reach));
            if (from >= to) {
                continue;
            }
            if (from < openFrom || to > openTo) {
                band.open(from, to);
                openFrom = from & -Band.CELL;
                openTo = (to + Band.CELL - 1) & -Band.CELL;
            }
            int coreFrom = to;
            int coreTo = to;
            if (to - from > LEAST_RUN && core > 0 && segment.reaches(y, core)) {
                coreFrom = Math.max(from, Math.min(to, area.column(segment.side(y, -core))));
                coreTo = Math.max(coreFrom, Math.min(to, area.column(segment.side(y, core))));
            }
            drawRow(row, from, coreFrom, coreTo, to, area);
        }
    }

    private void drawRow(int row, int from, int coreFrom, int coreTo, int to, Bounds area) {
        if (row > segment.y0 + reach && row + 1 < segment.y1 - reach) {
            // Most rows of a long line are far from both of its ends.
            drawStraight(row, from, coreFrom);
            drawStraight(row, coreTo, to);
        } else {
            int one = area.column(segment.abreast(row + 0.5, 0));
            int other = area.column(segment.abreast(row + 0.5, segment.length));
            drawEdge(row, from, coreFrom, Math.min(one, other), Math.max(one, other));
            drawEdge(row, coreTo, to, Math.min(one, other), Math.max(one, other));
        }
        if (gathering) {
            reached.set(band.index(from, row), band.index(to, row));
            solid.set(band.index(coreFrom, row), band.index(coreTo, row));
            leftmost = Math.min(leftmost, from);
            rightmost = Math.max(rightmost, to);
        } else {
            band.inker.run(row, coreFrom, coreTo, Blend.FULL);
        }
    }

    /** Away from the round ends, distance from the segment is distance from its line, and needs no square root. */
    private void drawEdge(int row, int from, int to, int straightFrom, int straightTo) {
        int first = Math.max(from, Math.min(to, straightFrom));
        int last = Math.max(first, Math.min(to, straightTo));
        if (from < first) {
            drawRound(row, from, first, segment.ux >= 0);
        }
        if (first < last) {
            drawStraight(row, first, last);
        }
        if (last < to) {
            drawRound(row, last, to, segment.ux < 0);
        }
    }

    private void drawStraight(int row, int from, int to) {
        double scale = gain * (1 << BITS);
        long edge = (long) (reach * scale);
        long aside = (long) (segment.aside(from + 0.5, row + 0.5) * scale);
        long step = (long) (segment.uy * scale);
        int index = band.index(from, row);
        int end = index + to - from;
        if (gathering) {
            for (byte[] levels = this.levels; index < end; index++, aside += step) {
                levels[index] = (byte) Math.max(levels[index] & 255, level(edge - Math.abs(aside)));
            }
        } else if (step == 0) {
            band.inker.run(row, from, to, Blend.share(Math.max(0, level(edge - Math.abs(aside)))));
        } else {
            for (Inker inker = band.inker; index < end; index++, aside += step) {
                inker.pixel(index, Blend.share(Math.max(0, level(edge - Math.abs(aside)))));
            }
        }
    }

    private int level(long fixed) {
        return Math.min(most, (int) (fixed >> BITS));
    }

    private void drawRound(int row, int from, int to, boolean upper) {
        float across = (float) (from + 0.5 - (upper ? segment.x0 : segment.x1));
        float down = (float) (row + 0.5 - (upper ? segment.y0 : segment.y1));
        for (int index = band.index(from, row), end = index + to - from; index < end; index++, across++) {
            int level = Math.min(most, (int) ((reach - (float) Math.sqrt(across * across + down * down)) * gain));
            if (gathering) {
                levels[index] = (byte) Math.max(levels[index] & 255, level);
            } else {
                band.inker.pixel(index, Blend.share(Math.max(0, level)));
            }
        }
    }

    private void inkGathered(Bounds area) {
        for (int row = area.top(); row < area.bottom(); row++) {
            int start = band.index(0, row);
            int limit = start + rightmost;
            for (int from = reached.nextSet(start + leftmost, limit); from < limit; ) {
                int to = reached.nextClear(from, limit);
                inkReached(row, start, from, to);
                from = reached.nextSet(to, limit);
            }
        }
        int first = band.index(leftmost, area.top());
        int last = band.index(rightmost, area.bottom() - 1);
        reached.clearAround(first, last);
        solid.clearAround(first, last);
    }

    private void inkReached(int row, int start, int first, int last) {
        byte[] levels = this.levels;
        Inker inker = band.inker;
        for (int from = first; from < last; ) {
            int coreFrom = solid.nextSet(from, last);
            int coreTo = solid.nextClear(coreFrom, last);
            if (halo) {
                for (int i = 0; i < coreFrom - from; i++) {
                    inker.levels[i] = halo(levels[from + i] & 255);
                }
                inker.levels(from, coreFrom - from);
            } else {
                for (int index = from; index < coreFrom; index++) {
                    inker.pixel(index, Blend.share(levels[index] & 255));
                }
            }
            inker.run(row, coreFrom - start, coreTo - start, halo ? Blend.share(halo(255)) : Blend.FULL);
            from = coreTo;
        }
        Arrays.fill(levels, first, last, (byte) 0);
    }
}
