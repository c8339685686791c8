package dev.downbeat.music.internal.mixing;

import static dev.downbeat.music.internal.Frames.SLICE;

/**
 * Keeps the mix under a ceiling. It sees each slice before the previous one goes out, so the gain is already down when
 * a peak arrives and no wave is flattened. A mix that stays under the ceiling passes untouched.
 */
final class Limiter {
    private static final double CEILING = 0.95;
    // Longer than half a cycle of the lowest bass, or the gain would follow the wave and distort it.
    private static final int HOLD_SLICES = 20;
    private static final double RECOVERY = 1.006;

    private double gain = 1;
    private int held;

    /** The peak of the first slice, which was the second a slice ago; or the ceiling, if that is higher. */
    private double going;

    /** Scales the first slice of both sides in place. The second slice must be complete too. */
    void apply(double[] left, double[] right) {
        double coming = CEILING;
        for (int i = SLICE; i < 2 * SLICE; i++) {
            if (Math.abs(left[i]) > coming || Math.abs(right[i]) > coming) {
                coming = Math.max(Math.abs(left[i]), Math.abs(right[i]));
            }
        }
        double peak = Math.max(going, coming);
        going = coming;
        double allowed = peak > CEILING ? CEILING / peak : 1;
        if (allowed == 1 && gain == 1) {
            return;
        }
        held = allowed <= gain * RECOVERY && allowed < 1 ? HOLD_SLICES : Math.max(0, held - 1);
        double target = Math.min(allowed, held > 0 ? gain : gain * RECOVERY);
        for (int i = 0; i < SLICE; i++) {
            double ramp = gain + (target - gain) * (i + 1) / SLICE;
            left[i] *= ramp;
            right[i] *= ramp;
        }
        gain = target;
    }
}
