package dev.downbeat.music.internal.synthesis;

import dev.downbeat.music.internal.pitch.Key;
import io.vavr.collection.Array;

/**
 * What a {@code Voice} is made of.
 *
 * @param ownPitch the MIDI number at which its filters and samples are as stated
 * @param followsKey whether a note with no pitch sounds the key's tonic, in the octave of {@code ownPitch}
 */
public record Patch(Array<Partial> partials, double ownPitch, boolean followsKey) {
    /** Frames from the start of a tone until all is silent. */
    public long frames(Tone tone) {
        return partials.foldLeft(0L, (most, partial) -> Math.max(most, partial.frames(tone)));
    }

    /** What a note with no pitch sounds in a key. */
    public int tonicIn(Key key) {
        return key.inOctave((int) ownPitch / 12 - 1).tonic();
    }

    /** Starts a tone on a frame. Each wave is keyed differently, or the two sides of a wide noise would be the same. */
    public Source[] play(Tone tone, long frame) {
        return partials.zipWithIndex((partial, i) -> new Oscillator(partial, tone, frame * 31 + i))
                .toJavaArray(Oscillator[]::new);
    }
}
