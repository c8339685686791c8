package dev.downbeat.music.internal.mixing;

import static dev.downbeat.music.internal.Frames.SLICE;

import dev.downbeat.music.internal.Frames;
import dev.downbeat.music.internal.note.NoteSpec;
import dev.downbeat.music.internal.synthesis.Clip;
import dev.downbeat.music.internal.synthesis.MixBuffer;
import dev.downbeat.music.internal.synthesis.Source;
import java.util.Comparator;

/** A note in the mixer, from when it is added until it has died away. */
final class PlayingNote {
    static final Comparator<PlayingNote> BY_START =
            Comparator.<PlayingNote>comparingLong(note -> note.start).thenComparingLong(note -> note.order);

    private static final int STOLEN_SLICES = 4;
    private static final double SLICE_NANOS = 1e9 * SLICE / Frames.RATE;

    final long start;
    final boolean isTrack;

    private final NoteSpec note;
    private final long order;
    private final long startNanos;
    private final Source[] sources;
    private long slices;
    private int offset;
    private int slicesLeft = Integer.MAX_VALUE;

    PlayingNote(NoteSpec note, long order) {
        this.note = note;
        this.order = order;
        start = Frames.of(note.time);
        startNanos = note.time.toNanos();
        Clip clip = note.clip;
        isTrack = clip != null;
        sources = clip != null ? new Source[] {clip.play()} : note.patch().play(note.tone(), start);
    }

    /** Keeps to its own time, given the frame of the slice that is being mixed, passing over what has gone by. */
    void joinAt(long frame) {
        offset = Math.floorMod(start - frame, SLICE);
        slices = (frame + offset - start) / SLICE;
        for (Source source : sources) {
            source.skip(slices);
        }
    }

    /** Adds its next slice, which straddles two of the mixer's, and tells whether there is more. */
    boolean addSlice(MixBuffer mix, double music, double effects) {
        slices++;
        double gain = gain() * (note.effect ? effects : music);
        if (isStolen()) {
            gain *= (double) --slicesLeft / STOLEN_SLICES;
        }
        boolean more = false;
        for (Source source : sources) {
            if (!source.isOver()) {
                source.addSlice(mix, SLICE + offset, gain);
                more |= !source.isOver();
            }
        }
        return more && slicesLeft > 0;
    }

    double level() {
        double level = 0;
        for (Source source : sources) {
            level += source.level();
        }
        return level * gain();
    }

    /** Fades out in 5 ms, or never starts. */
    void steal() {
        slicesLeft = slices == 0 ? 1 : STOLEN_SLICES;
    }

    boolean isStolen() {
        return slicesLeft <= STOLEN_SLICES;
    }

    private double gain() {
        return note.gainAt(startNanos + (long) ((double) slices * SLICE_NANOS));
    }
}
