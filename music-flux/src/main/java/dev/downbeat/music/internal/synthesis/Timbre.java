package dev.downbeat.music.internal.synthesis;

import java.util.List;

/** What a partial sounds: a wave, a recording, or an instrument that picks among recordings. */
public interface Timbre {
    /** Starts a tone. The seed is for a wave that must not start alike each time. */
    List<Source> play(Partial partial, Tone tone, long seed);

    /** This as it sounds for a note that has no end. */
    default Timbre looped() {
        return this;
    }

    /** Slices until it is silent by itself, whatever the partial's envelope. */
    default long slices(Partial partial, Tone tone) {
        return Long.MAX_VALUE;
    }
}
