package dev.downbeat.music.beats;

import dev.downbeat.music.audio.Audio;
import dev.downbeat.music.internal.beatfinding.BeatSearch;
import java.util.function.DoubleConsumer;

/**
 * Finds the beats of a recording, from 50 to 220 bpm, in bars of three or four. It follows changes of tempo, and gives
 * a rigid grid where the music keeps to one. The same audio always gives the same beats.
 *
 * <ol>
 *   <li>It measures where sounds start, and favours the starts at which the chord changes or a long note begins.
 *   <li>It follows the tempo by how well those accents repeat after a beat and after whole bars. Where the music allows
 *       half or double, it leans towards 135 bpm.
 *   <li>It picks the run of beats with the most accent, and times each from the waveform.
 *   <li>If one rigid grid explains the music, it gives that. Otherwise it gives the fewest stretches of steady tempo
 *       that do.
 *   <li>It counts bars from the chord changes and the bass.
 * </ol>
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
