package dev.downbeat.music.internal.mixing;

import static dev.downbeat.music.internal.Frames.SLICE;

import dev.downbeat.music.internal.note.NoteSpec;
import dev.downbeat.music.internal.synthesis.MixBuffer;
import java.util.ArrayList;
import java.util.Map;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Starts each note on its frame, and adds up those that sound, a slice at a time. */
public final class Mixdown {
    public static final int MAX_NOTES = 256;

    private static final int SLICES_IN_HAND = 3;

    private final PriorityQueue<PlayingNote> waiting = new PriorityQueue<>(PlayingNote.BY_START);
    private final ArrayList<PlayingNote> playing = new ArrayList<>(2 * MAX_NOTES);
    private final MixBuffer mix = new MixBuffer();
    private final BusRack buses;
    private final @Nullable Tap tap;
    private final ReelRack reels = new ReelRack();
    private final Limiter limiter = new Limiter();
    private final long firstFrame;

    private long nextSlice;
    private long frame;
    private long added;
    private long lateNotes;
    private long quietSlices;
    private int counted;
    private double music = 1;
    private double effects = 1;

    public Mixdown(long firstFrame) {
        this(firstFrame, null, Map.of());
    }

    /** It also keeps what it puts out in one tap, and what its buses do in others, by name. */
    public Mixdown(long firstFrame, @Nullable Tap tap, Map<String, Tap> busTaps) {
        this.tap = tap;
        buses = new BusRack(busTaps);
        this.firstFrame = firstFrame;
        nextSlice = firstFrame;
        frame = firstFrame;
    }

    public void add(NoteSpec note) {
        if (note.reel != null) {
            reels.add(note.reel, note, frame);
        } else {
            waiting.add(new PlayingNote(note, added++, buses));
            quietSlices = 0;
        }
    }

    public void volume(double music, double effects) {
        this.music = music;
        this.effects = effects;
    }

    public void render(float[] left, float[] right, int frames) {
        for (int done = 0; done < frames; ) {
            while (frame >= nextSlice - SLICE) {
                mixSlice();
            }
            int from = (int) (frame - (nextSlice - 2 * SLICE));
            int count = Math.min(frames - done, SLICE - from);
            mix.copy(from, left, right, done, count);
            done += count;
            frame += count;
        }
        reels.addTo(left, right, frames, music, effects);
    }

    public long frame() {
        return frame;
    }

    public long lateNotes() {
        return lateNotes + reels.lateNotes();
    }

    void dropRecordings() {
        for (int i = 0; i < playing.size(); i++) {
            if (playing.get(i).isRecording && !playing.get(i).isStolen()) {
                playing.get(i).steal();
            }
        }
    }

    /** Whether all that was added has been rendered, echoes included. */
    boolean isSilent() {
        return quietSlices > SLICES_IN_HAND;
    }

    private void mixSlice() {
        mix.moveOn();
        buses.moveOn();
        while (!waiting.isEmpty() && waiting.element().start < nextSlice + SLICE) {
            start(waiting.remove());
        }
        int kept = 0;
        for (int i = 0; i < playing.size(); i++) {
            PlayingNote note = playing.get(i);
            if (note.addSlice(mix, music, effects)) {
                playing.set(kept++, note);
            } else {
                note.finish();
                counted -= counts(note) ? 1 : 0;
            }
        }
        while (playing.size() > kept) {
            playing.remove(playing.size() - 1);
        }
        buses.addSlice(mix, nextSlice);
        mix.close();
        limiter.apply(mix.left, mix.right);
        if (tap != null) {
            tap.keep(mix, 0, nextSlice - SLICE);
        }
        nextSlice += SLICE;
        quietSlices = waiting.isEmpty() && playing.isEmpty() && buses.isEmpty() ? quietSlices + 1 : 0;
    }

    private void start(PlayingNote note) {
        boolean late = note.start < nextSlice && note.start >= firstFrame;
        if (late) {
            lateNotes++;
        }
        // A late effect is better whole than on time, but a track or a stem must never slip.
        if (!late || note.isRecording) {
            note.joinAt(nextSlice);
        }
        note.choke(playing);
        playing.add(note);
        if (counts(note) && ++counted > MAX_NOTES) {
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

    private static boolean counts(PlayingNote note) {
        return !note.isRecording && !note.isStolen();
    }
}
