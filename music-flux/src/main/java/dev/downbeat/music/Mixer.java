package dev.downbeat.music;

import static dev.downbeat.music.internal.Frames.SLICE;

import dev.downbeat.music.internal.Bus;
import dev.downbeat.music.internal.Frames;
import java.time.Duration;
import java.util.ArrayList;
import java.util.PriorityQueue;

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

    /** How many notes sound at once. For one more, the quietest fades out in 5 ms. A track is not counted. */
    public static final int MAX_NOTES = 256;

    /** A note is on time if it is added before rendering comes within this many frames of it: under 3 ms. */
    public static final int LEAD_FRAMES = 2 * SLICE;

    private final PriorityQueue<Sounding> waiting = new PriorityQueue<>(Sounding.BY_START);
    private final ArrayList<Sounding> playing = new ArrayList<>(2 * MAX_NOTES);
    private final Bus bus = new Bus();
    private final long firstFrame;

    private long nextSlice;
    private long frame;
    private long added;
    private long lateNotes;
    private int counted;
    private double music = 1;
    private double effects = 1;

    private Mixer(long firstFrame) {
        this.firstFrame = firstFrame;
        nextSlice = firstFrame;
        frame = firstFrame;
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
        waiting.add(new Sounding(note, added++));
    }

    /** Sets the volumes of the layers and tracks, and of the hits: each from 0 to 1, and 1 by default. */
    public void volume(double music, double effects) {
        this.music = Checks.within(music, 0, 1, "a volume");
        this.effects = Checks.within(effects, 0, 1, "a volume");
    }

    /** Writes the next frames at the start of both arrays. */
    public void render(float[] left, float[] right, int frames) {
        for (int done = 0; done < frames; ) {
            while (frame >= nextSlice - SLICE) {
                mixSlice();
            }
            int from = (int) (frame - (nextSlice - 2 * SLICE));
            int count = Math.min(frames - done, SLICE - from);
            bus.copy(from, left, right, done, count);
            done += count;
            frame += count;
        }
    }

    /** Returns the next frame to be rendered, where frame 0 is game time 0. */
    public long frame() {
        return frame;
    }

    /** Returns how many notes were added too late to start on their own frame. */
    public long lateNotes() {
        return lateNotes;
    }

    private void mixSlice() {
        bus.moveOn();
        while (!waiting.isEmpty() && waiting.element().start < nextSlice + SLICE) {
            start(waiting.remove());
        }
        int kept = 0;
        for (int i = 0; i < playing.size(); i++) {
            Sounding sounding = playing.get(i);
            if (sounding.addSlice(bus, music, effects)) {
                playing.set(kept++, sounding);
            } else if (counts(sounding)) {
                counted--;
            }
        }
        while (playing.size() > kept) {
            playing.remove(playing.size() - 1);
        }
        bus.close();
        nextSlice += SLICE;
    }

    private void start(Sounding sounding) {
        boolean late = sounding.start < nextSlice && sounding.start >= firstFrame;
        if (late) {
            lateNotes++;
        }
        // A late effect is better whole than on time, but a track must never slip.
        if (!late || sounding.isTrack) {
            sounding.joinAt(nextSlice);
        }
        playing.add(sounding);
        if (counts(sounding) && ++counted > MAX_NOTES) {
            stealQuietest();
        }
    }

    private void stealQuietest() {
        int quietest = 0;
        double lowest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < playing.size(); i++) {
            double level = counts(playing.get(i)) ? playing.get(i).level() : Double.POSITIVE_INFINITY;
            if (level < lowest) {
                lowest = level;
                quietest = i;
            }
        }
        playing.get(quietest).steal();
        counted--;
    }

    private static boolean counts(Sounding sounding) {
        return !sounding.isTrack && !sounding.isStolen();
    }
}
