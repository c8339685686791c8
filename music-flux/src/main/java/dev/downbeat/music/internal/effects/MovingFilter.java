package dev.downbeat.music.internal.effects;

import static dev.downbeat.music.internal.Frames.SLICE;

import dev.downbeat.music.internal.Frames;
import dev.downbeat.music.internal.PortableMaths;
import java.util.Arrays;

/**
 * A two-pole stereo filter whose corner can move fast without a click. Corners are in octaves, as the base-2 logarithm
 * of hertz. Wide open, it leaves the sound untouched.
 */
public final class MovingFilter {
    public static final double LOWEST = octavesOf(20);
    public static final double HIGHEST = octavesOf(20_000);

    /** It is blended in over this many octaves from wide open. */
    private static final double BLEND = 0.25;

    private static final double DAMPING = Math.sqrt(2);

    /** Keeps a dying sound out of the denormal numbers, which are slow. */
    private static final double HUM = 1e-30;

    private final boolean passesLows;

    // The two integrators of each side.
    private final double[] band = new double[2];
    private final double[] low = new double[2];
    private double blend = Double.NaN;

    public MovingFilter(boolean passesLows) {
        this.passesLows = passesLows;
    }

    public static double octavesOf(double hertz) {
        return StrictMath.log(hertz) / StrictMath.log(2);
    }

    /** Filters a slice of both sides. */
    public void apply(double[] left, double[] right, int at, double corner) {
        double target = Math.max(0, Math.min(1, (passesLows ? HIGHEST - corner : corner - LOWEST) / BLEND));
        double from = Double.isNaN(blend) ? target : blend;
        blend = target;
        if (from > 0 || target > 0) {
            double tuning = PortableMaths.tan(Math.PI * PortableMaths.exp2(corner) / Frames.RATE);
            apply(left, at, 0, tuning, from);
            apply(right, at, 1, tuning, from);
        } else {
            Arrays.fill(band, 0);
            low[0] = passesLows ? left[at + SLICE - 1] : 0;
            low[1] = passesLows ? right[at + SLICE - 1] : 0;
        }
    }

    public void clear() {
        Arrays.fill(band, 0);
        Arrays.fill(low, 0);
        blend = Double.NaN;
    }

    private void apply(double[] wave, int at, int side, double tuning, double from) {
        double scale = 1 / (1 + tuning * (tuning + DAMPING));
        double first = band[side];
        double second = low[side];
        for (int i = 0; i < SLICE; i++) {
            double in = wave[at + i];
            double highs = (in + HUM - (DAMPING + tuning) * first - second) * scale;
            double middle = tuning * highs + first;
            double lows = tuning * middle + second;
            first = tuning * highs + middle;
            second = tuning * middle + lows;
            wave[at + i] = in + ((passesLows ? lows : highs) - in) * (from + (blend - from) * (i + 1) / SLICE);
        }
        band[side] = Math.abs(first) < HUM ? 0 : first;
        low[side] = second;
    }
}
