package dev.downbeat.music.internal;

/** What an oscillator reads: a table of samples, at a pace that depends on the pitch. */
public sealed interface Wave permits Wavetable, Noise, Sample {
    /** Table entries to move on by in each frame, for a note of this many hertz in a voice whose own is given. */
    double pace(double hertz, double ownHertz);

    /** The table to read at a pace. The entry after any that can be read is there too, to interpolate towards. */
    float[] table(double pace);

    /** The mask that wraps an index into the table. */
    int mask();

    /** The entry at which a note that starts on this frame begins. */
    default int firstEntry(long frame) {
        return 0;
    }

    /** How many entries there are before the wave is over. */
    default long entries() {
        return Long.MAX_VALUE;
    }
}
