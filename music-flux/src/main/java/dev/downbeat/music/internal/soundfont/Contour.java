package dev.downbeat.music.internal.soundfont;

import static dev.downbeat.music.internal.soundfont.Generators.within;

import dev.downbeat.music.internal.Frames;
import dev.downbeat.music.internal.PortableMaths;

/** One of a zone's two envelopes under way: straight lines between 0 and 1, a slice at a time. */
final class Contour {
    static final int DELAY = 0;
    static final int SUSTAIN = 4;
    static final int RELEASE = 5;

    private static final int ATTACK = 1;
    private static final int HOLD = 2;
    private static final int DECAY = 3;
    private static final int KEY_TO_HOLD = 6;
    private static final int KEY_TO_DECAY = 7;

    /** The shortest release, 16 ms, is too slow to click. */
    private static final int QUICKEST_RELEASE = -7200;

    final long delay;

    private final long attackEnd;
    private final long holdEnd;
    private final double decayStep;
    private final double sustain;

    private long slice;
    private double value;
    private double releaseStep;

    /** Reads its eight settings from the first on. Higher keys may hold and decay for less time. */
    Contour(double[] values, int first, int key) {
        double below = 60 - key;
        delay = (long) slices(values[first + DELAY], 5000);
        attackEnd = delay + 1 + (long) slices(values[first + ATTACK], 8000);
        holdEnd = attackEnd + Math.round(slices(values[first + HOLD] + below * values[first + KEY_TO_HOLD], 5000));
        decayStep = 1 / Math.rint(slices(values[first + DECAY] + below * values[first + KEY_TO_DECAY], 8000));
        sustain = within(1 - values[first + SUSTAIN] / 1000, 0, 1);
    }

    /** The slices in a time that is given in cents of a second. */
    static double slices(double cents, int most) {
        return PortableMaths.exp2(within(cents, -12_000, most) / 1200) * Frames.RATE / Frames.SLICE;
    }

    /** The slices in which a release would cover the whole range. */
    static double release(double[] values, int first) {
        return slices(Math.max(QUICKEST_RELEASE, values[first + RELEASE]), 8000);
    }

    double next() {
        slice++;
        if (isReleased()) {
            value = value > releaseStep ? value - releaseStep : 0;
        } else if (slice > holdEnd) {
            value = value - decayStep > sustain ? value - decayStep : sustain;
        } else if (slice > delay && slice <= attackEnd) {
            value = (double) (slice - delay) / (double) (attackEnd - delay);
        }
        return value;
    }

    double value() {
        return value;
    }

    /** Starts falling from a value, at a rate that would cover the whole range in so many slices. */
    void release(double from, double slices) {
        value = from;
        releaseStep = 1 / Math.ceil(slices);
    }

    boolean isReleased() {
        return releaseStep > 0;
    }

    boolean isWaiting() {
        return slice <= delay && !isReleased();
    }

    /** Whether it is in its delay or its attack. */
    boolean isRising() {
        return slice < attackEnd && !isReleased();
    }
}
