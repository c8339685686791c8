package dev.downbeat.music.internal.synthesis;

import dev.downbeat.music.internal.Frames;

/** One strand of a voice: a wave, through a filter, under an envelope. */
public record Partial(
        Timbre wave,
        double gain,
        double pan,
        double semitones,
        FrequencySweep sweep,
        Filter filter,
        Envelope envelope,
        Bend bend) {

    public static Partial of(Timbre wave) {
        return new Partial(wave, 1, 0, 0, FrequencySweep.NONE, Filter.NONE, Envelope.HELD, Bend.NONE);
    }

    public Partial times(double factor) {
        return new Partial(wave, gain * factor, pan, semitones, sweep, filter, envelope, bend);
    }

    public Partial panned(double side) {
        return new Partial(wave, gain, side, semitones, sweep, filter, envelope, bend);
    }

    public Partial transposed(double by) {
        return new Partial(wave, gain, pan, semitones + by, sweep, filter, envelope, bend);
    }

    public Partial with(FrequencySweep changed) {
        return new Partial(wave, gain, pan, semitones, changed, filter, envelope, bend);
    }

    public Partial with(Filter changed) {
        return new Partial(wave, gain, pan, semitones, sweep, changed, envelope, bend);
    }

    public Partial with(Envelope changed) {
        return new Partial(wave, gain, pan, semitones, sweep, filter, changed, bend);
    }

    public Partial with(Bend changed) {
        return new Partial(wave, gain, pan, semitones, sweep, filter, envelope, changed);
    }

    public Partial with(Timbre changed) {
        return new Partial(changed, gain, pan, semitones, sweep, filter, envelope, bend);
    }

    /** Frames from the start of a tone until this partial is silent. */
    public long frames(Tone tone) {
        return slices(tone) * Frames.SLICE;
    }

    long slices(Tone tone) {
        return Math.min(envelope.slices(tone), wave.slices(this, tone));
    }

    double hertz(Tone tone) {
        return Tone.hertz(tone.pitch() + semitones);
    }
}
