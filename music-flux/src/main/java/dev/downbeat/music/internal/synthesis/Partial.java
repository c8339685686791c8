package dev.downbeat.music.internal.synthesis;

import dev.downbeat.music.internal.Frames;

/** One strand of a voice: a wave, through a filter, under an envelope. */
public record Partial(
        Wave wave, double gain, double pan, double semitones, FrequencySweep sweep, Filter filter, Envelope envelope) {

    public static Partial of(Wave wave) {
        return new Partial(wave, 1, 0, 0, FrequencySweep.NONE, Filter.NONE, Envelope.HELD);
    }

    public Partial times(double factor) {
        return new Partial(wave, gain * factor, pan, semitones, sweep, filter, envelope);
    }

    public Partial panned(double side) {
        return new Partial(wave, gain, side, semitones, sweep, filter, envelope);
    }

    public Partial transposed(double by) {
        return new Partial(wave, gain, pan, semitones + by, sweep, filter, envelope);
    }

    public Partial with(FrequencySweep changed) {
        return new Partial(wave, gain, pan, semitones, changed, filter, envelope);
    }

    public Partial with(Filter changed) {
        return new Partial(wave, gain, pan, semitones, sweep, changed, envelope);
    }

    public Partial with(Envelope changed) {
        return new Partial(wave, gain, pan, semitones, sweep, filter, changed);
    }

    /** Frames from the start of a tone until this partial is silent. */
    public long frames(Tone tone) {
        return slices(tone) * Frames.SLICE;
    }

    long slices(Tone tone) {
        double untilWaveEnds = wave.entries() / wave.pace(hertz(tone), tone.ownHertz()) / Frames.SLICE + 1;
        return Math.min(envelope.slices(tone), (long) untilWaveEnds);
    }

    double hertz(Tone tone) {
        return Tone.hertz(tone.pitch() + semitones);
    }
}
