package dev.downbeat.music.internal.synthesis;

import static dev.downbeat.music.internal.Frames.SLICE;

import dev.downbeat.music.internal.Frames;
import java.util.Arrays;

/**
 * The mix, three slices long: one that is going out, one that is being mixed, and one for the ends of slices that start
 * part-way through that.
 */
public final class MixBuffer {
    public final double[] left = new double[3 * SLICE];
    public final double[] right = new double[3 * SLICE];

    /** What is the same on both sides, as most is, so that it is added once. */
    final double[] centre = new double[3 * SLICE];

    /** Drops the slice that has gone out. Sources then add theirs from index {@link Frames#SLICE} on. */
    public void moveOn() {
        moveOn(left);
        moveOn(right);
        moveOn(centre);
    }

    /** Closes the slice that was being mixed. */
    public void close() {
        for (int i = SLICE; i < 2 * SLICE; i++) {
            left[i] += centre[i];
            right[i] += centre[i];
        }
    }

    /** Copies frames of the slice that is going out. */
    public void copy(int from, float[] toLeft, float[] toRight, int at, int frames) {
        for (int i = 0; i < frames; i++) {
            toLeft[at + i] = (float) left[from + i];
            toRight[at + i] = (float) right[from + i];
        }
    }

    private static void moveOn(double[] side) {
        System.arraycopy(side, SLICE, side, 0, 2 * SLICE);
        Arrays.fill(side, 2 * SLICE, 3 * SLICE, 0);
    }

    /** A side's share of a sound that is panned so far towards it: constant power, and 1 at the centre. */
    public static double side(double towards) {
        return Math.sqrt(1 + towards);
    }

    /** The highest swing in the slice from an index on. */
    public static double peak(double[] side, int from) {
        double peak = 0;
        for (int i = from; i < from + SLICE; i++) {
            double swing = Math.abs(side[i]);
            peak = swing > peak ? swing : peak;
        }
        return peak;
    }

    /** Whether no source has left the end of a slice in it. */
    public boolean isEmptyAhead() {
        return peak(left, 2 * SLICE) + peak(right, 2 * SLICE) + peak(centre, 2 * SLICE) == 0;
    }
}
