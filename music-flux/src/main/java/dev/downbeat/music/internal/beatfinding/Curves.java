package dev.downbeat.music.internal.beatfinding;

import java.util.Arrays;

/** Arithmetic on evenly sampled curves. A curve is zero outside its array. */
final class Curves {
    private Curves() {}

    static float at(float[] curve, int index) {
        return index < 0 || index >= curve.length ? 0 : curve[index];
    }

    static double between(float[] curve, double index) {
        int whole = (int) Math.floor(index);
        return at(curve, whole) + (index - whole) * (at(curve, whole + 1) - at(curve, whole));
    }

    /** The highest value within {@code reach} of an index. */
    static float peak(float[] curve, double index, int reach) {
        int centre = (int) Math.round(index);
        float peak = at(curve, centre);
        for (int i = centre - reach; i <= centre + reach; i++) {
            peak = Math.max(peak, at(curve, i));
        }
        return peak;
    }

    /** At each index {@code i}, the mean from {@code i + from} up to {@code i + to}. */
    static float[] mean(float[] curve, int from, int to) {
        float[] means = new float[curve.length];
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += at(curve, i);
        }
        for (int i = 0; i < curve.length; i++) {
            means[i] = (float) (sum / (to - from));
            sum += (double) at(curve, i + to) - at(curve, i + from);
        }
        return means;
    }

    static float[] smooth(float[] curve) {
        return mean(mean(curve, -1, 2), -1, 2);
    }

    /** The curve less its mean within {@code reach} either side. */
    static float[] detrend(float[] curve, int reach) {
        float[] rest = mean(curve, -reach, reach + 1);
        for (int i = 0; i < rest.length; i++) {
            rest[i] = curve[i] - rest[i];
        }
        return rest;
    }

    /** Loudness as the ear takes it: proportional to the amplitude up to {@code knee}, and logarithmic above. */
    static float[] compress(float[] amplitudes, double knee) {
        float[] levels = new float[amplitudes.length];
        for (int i = 0; i < levels.length; i++) {
            levels[i] = (float) StrictMath.log1p(amplitudes[i] / knee);
        }
        return levels;
    }

    /** Adds to {@code sum} how far {@code later} is above {@code earlier} as that was {@code lag} steps before. */
    static void addRise(float[] sum, float[] earlier, float[] later, int lag) {
        for (int i = 0; i < sum.length; i++) {
            float rise = later[i] - at(earlier, i - lag);
            sum[i] += (rise + Math.abs(rise)) / 2;
        }
    }

    static double rms(float[] curve) {
        double sum = 0;
        for (float value : curve) {
            sum += value * value;
        }
        return Math.sqrt(sum / Math.max(1, curve.length));
    }

    static double median(double[] values) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted.length == 0 ? 0 : sorted[sorted.length / 2];
    }
}
