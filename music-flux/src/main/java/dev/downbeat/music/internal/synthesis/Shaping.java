package dev.downbeat.music.internal.synthesis;

import static dev.downbeat.music.internal.Frames.SLICE;

import dev.downbeat.music.internal.Frames;

/** A partial's envelope, sweeps, bend, filter and pan as they go, a slice at a time. */
final class Shaping {
    final Biquad filter = new Biquad();
    final EnvelopeProgress envelope;
    final double toLeft;
    final double toRight;

    private final Partial partial;
    private final Tone tone;
    private final boolean bends;
    private final double corner;
    private final SweepProgress pitchSweep;
    private final SweepProgress filterSweep;
    private long slices;

    Shaping(Partial partial, Tone tone, long length) {
        this.partial = partial;
        this.tone = tone;
        bends = partial.bend().vibrato() != 0 || partial.bend().glide() != 0;
        corner = partial.filter().hertz() * tone.filterRatio();
        toLeft = MixBuffer.side(-partial.pan()) * MixBuffer.side(-tone.pan());
        toRight = MixBuffer.side(partial.pan()) * MixBuffer.side(tone.pan());
        envelope = new EnvelopeProgress(partial.envelope(), tone, length);
        pitchSweep = new SweepProgress(partial.sweep(), partial.envelope(), tone);
        filterSweep = new SweepProgress(partial.filter().sweep(), partial.envelope(), tone);
        filter.tune(partial.filter(), corner * filterSweep.ratio());
    }

    /** A frequency, as it is swept and bent now. */
    double bent(double frequency) {
        double swept = frequency * pitchSweep.ratio();
        return bends ? swept * partial.bend().ratioAt((double) slices * SLICE / Frames.RATE, tone) : swept;
    }

    /** Moves the sweeps on by a slice, and tells whether the pitch changed. */
    boolean advance() {
        slices++;
        if (filterSweep.advance()) {
            filter.tune(partial.filter(), corner * filterSweep.ratio());
        }
        return pitchSweep.advance() || bends;
    }
}
