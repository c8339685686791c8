package dev.downbeat.music.internal.synthesis;

import dev.downbeat.music.internal.midi.Controls;
import org.jspecify.annotations.Nullable;

/**
 * What a note asks of its voice.
 *
 * @param pitch the MIDI number to sound
 * @param ownPitch the MIDI number at which the voice's filters and samples are as stated
 * @param seconds how long the note is held
 * @param size the factor on the times of decays, releases and sweeps
 * @param pan from -1, left, to 1, right
 * @param glide semitones from its pitch to where a voice that glides starts
 * @param key the pitch before its size moved it
 * @param velocity how hard it is struck, from 1 to 127
 * @param controls those of its MIDI channel, if it has one
 */
public record Tone(
        double pitch,
        double ownPitch,
        double seconds,
        double size,
        double pan,
        double glide,
        double key,
        int velocity,
        @Nullable Controls controls) {
    public static final int USUAL_VELOCITY = 100;

    /** The level that its velocity gives to a voice that has no rule of its own. */
    double strength() {
        return (double) (velocity * velocity) / (USUAL_VELOCITY * USUAL_VELOCITY);
    }

    static double hertz(double midi) {
        return 440 * StrictMath.pow(2, (midi - 69) / 12);
    }

    double ownHertz() {
        return hertz(ownPitch);
    }

    /** Filters follow the pitch by half, so low notes keep some edge and high ones are not shrill. */
    double filterRatio() {
        return StrictMath.pow(2, (pitch - ownPitch) / 24);
    }
}
