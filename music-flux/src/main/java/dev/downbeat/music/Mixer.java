package dev.downbeat.music;

import static dev.downbeat.music.internal.Frames.SLICE;

import dev.downbeat.music.internal.Checks;
import dev.downbeat.music.internal.Frames;
import dev.downbeat.music.internal.mixing.Mixdown;
import java.time.Duration;

/**
 * Turns notes into stereo samples, 48,000 frames a second. The speaker and the WAV writer each have one; use it
 * directly to send sound anywhere else.
 *
 * <p>Each note starts on the frame nearest to its time, and the samples are the same however they are divided into
 * blocks. A limiter keeps them within ±0.95 and adds no delay. Rendering allocates nothing. A mixer is mutable, and for
 * one thread at a time.
 */
public final class Mixer {
    /** Frames a second. */
    public static final int RATE = Frames.RATE;

    /** How many notes sound at once. For one more, the quietest fades out in 5 ms. Tracks and stems are not counted. */
    public static final int MAX_NOTES = Mixdown.MAX_NOTES;

    /** A note is on time if it is added before rendering comes within this many frames of it: under 3 ms. */
    public static final int LEAD_FRAMES = 2 * SLICE;

    private final Mixdown mixdown;

    private Mixer(long firstFrame) {
        mixdown = new Mixdown(firstFrame);
    }

    /** Returns a mixer whose first frame is at a game time. Notes that began before then are joined part-way. */
    public static Mixer startingAt(Duration time) {
        return new Mixer(Frames.of(time));
    }

    /**
     * Adds a note, in any order. One that is too late for its frame starts as soon as it can.
     *
     * @throws IllegalArgumentException if it has not come through a score and its voice is not built in
     */
    public void add(Note note) {
        mixdown.add(CustomWave.startedFor(note));
    }

    /** Sets the volumes of the layers and tracks, and of the hits: each from 0 to 1, and 1 by default. */
    public void volume(double music, double effects) {
        mixdown.volume(Checks.within(music, 0, 1, "a volume"), Checks.within(effects, 0, 1, "a volume"));
    }

    /** Writes the next frames at the start of both arrays. */
    public void render(float[] left, float[] right, int frames) {
        mixdown.render(left, right, frames);
    }

    /** Returns the next frame to be rendered, where frame 0 is game time 0. */
    public long frame() {
        return mixdown.frame();
    }

    /** Returns how many notes were added too late to start on their own frame. */
    public long lateNotes() {
        return mixdown.lateNotes();
    }
}
