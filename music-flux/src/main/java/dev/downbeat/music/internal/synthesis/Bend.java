package dev.downbeat.music.internal.synthesis;

import dev.downbeat.music.internal.PortableMaths;

/**
 * How a wave strays from its note's pitch, apart from any sweep.
 *
 * @param vibrato semitones to either side
 * @param glide seconds in which it slides from the note before
 */
public record Bend(double vibrato, double hertz, double glide) {
    public static final Bend NONE = new Bend(0, 0, 0);

    public Bend withVibrato(double semitones, double rate) {
        return new Bend(semitones, rate, glide);
    }

    public Bend withGlide(double seconds) {
        return new Bend(vibrato, hertz, seconds);
    }

    /** The factor on the frequency so long into a tone. Vibrato grows over its first cycle, as a player's does. */
    double ratioAt(double seconds, Tone tone) {
        double cycles = seconds * hertz;
        double semitones = vibrato * Math.min(1, cycles) * PortableMaths.sineOfTurns(cycles)
                + (seconds < glide ? tone.glide() * (1 - seconds / glide) : 0);
        return semitones == 0 ? 1 : PortableMaths.exp2(semitones / 12);
    }
}
