package dev.downbeat.canvas.internal.paint;

import java.util.Arrays;

/**
 * Chooses by how much to divide the width and height of what is painted, so that frames keep up with the screen. It
 * judges by the median of a few frames, keeps a coarser picture only if that helps, and tries the finer one again from
 * time to time, less often after each failure.
 */
public final class Resolution {
    static final int FRAMES_JUDGED = 15;

    /** Below this many pixels on the shorter side, a slow picture is better than a coarse one. */
    private static final int LEAST_SIDE = 540;

    /** The first frames are slow only because the JVM is young. Waits are counted in judgements. */
    private static final int FIRST_WAIT = 8;

    private static final int LONGEST_WAIT = 256;
    private static final double WORTHWHILE = 0.85;

    private final long[] costs = new long[FRAMES_JUDGED];
    private int frames;
    private int divisor = 1;
    private int coarsest = 1;
    private int untilCoarser = FIRST_WAIT;
    private int untilFiner;
    private int wait = FIRST_WAIT;

    /** What a frame cost before the picture was made coarser, while that is on trial; otherwise 0. */
    private long costWhenFiner;

    /** Returns the divisor for a canvas with a size in pixels. */
    public int divisor(int width, int height) {
        coarsest = Math.max(1, Math.min(width, height) / LEAST_SIDE);
        divisor = Math.min(divisor, coarsest);
        return divisor;
    }

    /** Notes the nanoseconds that a frame took to paint and show, and those that it may take. */
    public void took(long cost, long budget) {
        costs[frames++] = cost;
        if (frames == FRAMES_JUDGED) {
            frames = 0;
            Arrays.sort(costs);
            judge(costs[FRAMES_JUDGED / 2], budget);
        }
    }

    private void judge(long cost, long budget) {
        long before = costWhenFiner;
        costWhenFiner = 0;
        untilCoarser = Math.max(0, untilCoarser - 1);
        untilFiner = Math.max(0, untilFiner - 1);
        if (before > 0 && cost > WORTHWHILE * before && divisor > 1) {
            divisor--;
            untilCoarser = wait;
        } else if (cost > budget && divisor < coarsest && untilCoarser == 0) {
            divisor++;
            costWhenFiner = cost;
            untilFiner = wait;
            wait = Math.min(LONGEST_WAIT, 2 * wait);
        } else if (cost < WORTHWHILE * budget && divisor > 1 && untilFiner == 0) {
            divisor--;
            untilFiner = FIRST_WAIT;
        }
    }
}
