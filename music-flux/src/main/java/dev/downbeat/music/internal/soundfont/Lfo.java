package dev.downbeat.music.internal.soundfont;

import dev.downbeat.music.internal.Frames;

/** One of a zone's two slow oscillators: a triangle wave that starts upwards from 0 after a delay. */
final class Lfo {
    private double since;
    private double turnsThen;
    private double turnsASlice;

    /** Reads its delay and then its rate from the first on. A rate that changes in a later slice keeps the wave's place. */
    void set(double[] values, int first, long slice) {
        turnsThen = turnsAt(slice);
        since = Math.max((double) slice, Contour.slices(values[first], 5000));
        turnsASlice =
                Generators.hertz(Generators.within(values[first + 1], -16_000, 4500)) * Frames.SLICE / Frames.RATE;
    }

    double times(double depth, long slice) {
        if (depth == 0) {
            return 0;
        }
        double fromPeak = turnsAt(slice) - 0.25;
        return depth * (1 - 4 * Math.abs(fromPeak - Math.rint(fromPeak)));
    }

    private double turnsAt(long slice) {
        return turnsThen + Math.max(0, (double) slice - since) * turnsASlice;
    }
}
