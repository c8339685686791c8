package dev.downbeat.music.internal.synthesis;

/**
 * What a note asks of its voice.
 *
 * @param pitch the MIDI number to sound
 * @param ownPitch the MIDI number at which the voice's filters and samples are as stated
 * @param seconds how long the note is held
 * @param size the factor on the times of decays, releases and sweeps
 * @param pan from -1, left, to 1, right
 * @param glide semitones from its pitch to where a voice that glides starts
 */
public record Tone(double pitch, double ownPitch, double seconds, double size, double pan, double glide) {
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
