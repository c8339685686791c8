package dev.downbeat.music.internal.synthesis;

import dev.downbeat.music.internal.Frames;

/** An {@link Envelope} under way: the level at the end of each slice, from 0 up to 1 at most and back to 0. */
final class EnvelopeProgress {
    private final boolean swells;
    private final double sustain;
    private final double decayFactor;
    private final double releaseFactor;
    private final long attackEnd;
    private final long releaseStart;
    private final long end;

    private long slice;
    private double level;

    EnvelopeProgress(Envelope envelope, Tone tone, long slices) {
        swells = envelope.swells();
        sustain = envelope.sustain();
        decayFactor = Frames.fallPerSlice(envelope.decay() * tone.size());
        releaseFactor = Frames.fallPerSlice(envelope.release() * tone.size());
        releaseStart = envelope.heldSlices(tone);
        attackEnd = swells ? releaseStart : Frames.slices(envelope.attack());
        end = slices;
    }

    double next() {
        slice++;
        if (slice >= end) {
            level = 0;
        } else if (slice > releaseStart) {
            level *= releaseFactor;
        } else if (slice > attackEnd) {
            level = sustain + (level - sustain) * decayFactor;
        } else {
            double risen = (double) slice / attackEnd;
            level = swells ? risen * risen : risen;
        }
        return level;
    }

    boolean isOver() {
        return slice >= end;
    }

    /** The level, counting a sound that is still rising as full. */
    double prominence() {
        return slice < Math.min(attackEnd, releaseStart) ? 1 : level;
    }
}
