package dev.downbeat.music.internal.synthesis;

import dev.downbeat.music.internal.Frames;

/** A {@link FrequencySweep} under way: a ratio of frequencies that moves towards 1, a slice at a time. */
final class SweepProgress {
    private static final double SETTLED = 1e-5;

    private final boolean even;
    private final double factor;
    private long slicesLeft;
    private double ratio;

    /** A swelling sound climbs evenly in pitch for the whole note. Any other moves fast at first, as a drum does. */
    SweepProgress(FrequencySweep sweep, Envelope envelope, Tone tone) {
        even = envelope.swells();
        ratio = StrictMath.pow(2, sweep.octaves());
        slicesLeft = envelope.heldSlices(tone);
        factor = even ? StrictMath.pow(ratio, -1.0 / slicesLeft) : Frames.fallPerSlice(sweep.seconds() * tone.size());
    }

    double ratio() {
        return ratio;
    }

    /** Moves on by a slice, and tells whether the ratio changed. */
    boolean advance() {
        if (ratio == 1) {
            return false;
        }
        ratio = even ? ratio * factor : 1 + (ratio - 1) * factor;
        if (even ? --slicesLeft == 0 : Math.abs(ratio - 1) < SETTLED) {
            ratio = 1;
        }
        return true;
    }
}
