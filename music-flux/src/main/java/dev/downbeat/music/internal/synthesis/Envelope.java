package dev.downbeat.music.internal.synthesis;

import dev.downbeat.music.internal.Frames;

/**
 * How a partial's level moves. Times are in seconds.
 *
 * @param sustain the level that the decay falls to; with 0 the sound is struck, and ignores its note's length
 * @param swells whether the attack, and any sweep, takes the whole of the note instead
 */
public record Envelope(double attack, double decay, double sustain, double release, boolean swells) {
    public static final Envelope HELD = new Envelope(0.003, 0, 1, 0.05, false);

    /** For an instrument with an envelope of its own: it never falls. */
    public static final Envelope OPEN = new Envelope(0, 0, 1, 1e7, false);

    /** Whether it brings a note to silence. */
    public boolean endsItself() {
        return sustain == 0 || release < OPEN.release;
    }

    public Envelope withAttack(double seconds) {
        return new Envelope(seconds, decay, sustain, release, swells);
    }

    public Envelope withDecay(double seconds, double level) {
        return new Envelope(attack, seconds, level, release, swells);
    }

    public Envelope withRelease(double seconds) {
        return new Envelope(attack, decay, sustain, seconds, swells);
    }

    public Envelope swelling() {
        return new Envelope(attack, 0, 1, release, true);
    }

    /** Struck at once, and with a decay too slow to hear: for a wave that ends by itself. */
    public Envelope unending() {
        return new Envelope(0, 1e7, 0, release, false);
    }

    /** Slices until the release starts or, if the sound is struck, until it has died away. */
    long heldSlices(Tone tone) {
        return sustain == 0
                ? Frames.slices(attack) + Frames.slices(decay * tone.size())
                : Frames.slices(tone.seconds());
    }

    /** Slices from the start to silence. */
    public long slices(Tone tone) {
        return heldSlices(tone) + (sustain == 0 ? 1 : Frames.slices(release * tone.size()));
    }
}
