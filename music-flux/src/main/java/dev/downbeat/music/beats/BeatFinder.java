package dev.downbeat.music.beats;

import dev.downbeat.music.audio.Audio;
import dev.downbeat.music.internal.beatfinding.BeatSearch;
import java.util.function.DoubleConsumer;

/**
 * Finds the beats of a recording, from 50 to 220 bpm, in bars of three or four. It follows changes of tempo, and gives
 * a rigid grid where the music keeps to one. The same audio always gives the same beats.
 */
public final class BeatFinder {
    private BeatFinder() {}

    /**
     * Listens to the whole recording, on the common fork-join pool as well as this thread.
     *
     * @throws IllegalArgumentException if its sound is too short to hold four beats
     */
    public static FoundBeats find(Audio audio) {
        return find(audio, done -> {});
    }

    /** As {@link #find(Audio)}, telling {@code progress}, on this thread, the share that is done: 0 first, 1 last. */
    public static FoundBeats find(Audio audio, DoubleConsumer progress) {
        BeatSearch found = BeatSearch.in(audio, progress);
        return new FoundBeats(found.beats(), found.doubt());
    }
}
