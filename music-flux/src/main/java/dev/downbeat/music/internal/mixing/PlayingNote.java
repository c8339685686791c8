package dev.downbeat.music.internal.mixing;

import static dev.downbeat.music.internal.Frames.SLICE;

import dev.downbeat.music.internal.Frames;
import dev.downbeat.music.internal.automation.Ramp;
import dev.downbeat.music.internal.note.NoteSpec;
import dev.downbeat.music.internal.synthesis.MixBuffer;
import dev.downbeat.music.internal.synthesis.Source;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A note in the mixer, from when it is added until it has died away. */
final class PlayingNote {
    static final Comparator<PlayingNote> BY_START =
            Comparator.<PlayingNote>comparingLong(note -> note.start).thenComparingLong(note -> note.order);

    private static final int STOLEN_SLICES = 4;
    private static final double SLICE_NANOS = 1e9 * SLICE / Frames.RATE;

    final long start;
    final boolean isRecording;

    private final NoteSpec note;
    private final long order;
    private final long startNanos;
    private final Source[] sources;
    private final Ramp[] fades;
    private final @Nullable BusChannel bus;
    private long slices;
    private int offset;
    private int slicesLeft = Integer.MAX_VALUE;

    PlayingNote(NoteSpec note, long order, BusRack buses) {
        this.note = note;
        this.order = order;
        int lead = note.lap == null ? 0 : note.lap.lead();
        start = Frames.of(note.time) - lead;
        startNanos = note.time.toNanos() - Frames.nanosOf(lead);
        isRecording = note.isRecording();
        sources = sourcesOf(note, start);
        fades = note.fades.toJavaArray(Ramp[]::new);
        bus = note.route == null ? null : buses.retain(note.route, startNanos);
    }

    private static Source[] sourcesOf(NoteSpec note, long start) {
        if (note.lap != null) {
            return new Source[] {note.lap.play(start)};
        } else if (note.clip != null) {
            return new Source[] {note.clip.play()};
        }
        Source[] waves = note.patch().play(note.tone(), start);
        for (Source wave : waves) {
            wave.skip(Frames.of(note.missed) / SLICE);
        }
        return waves;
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
                source.addSlice(bus == null ? mix : bus.input, SLICE + offset, gain);
                more |= !source.isOver();
            }
        }
        return more && slicesLeft > 0 && (note.leash == null || nanos() < note.leash.silentAt());
    }

    /** Cuts off what some earlier notes play in its exclusive groups. */
    @SuppressWarnings("ReferenceEquality")
    void choke(List<PlayingNote> earlier) {
        for (Source source : sources) {
            Object group = source.group();
            for (int i = 0; group != null && i < earlier.size(); i++) {
                for (Source other : earlier.get(i).sources) {
                    if (other.group() == group) {
                        other.choke();
                    }
                }
            }
        }
    }

    void finish() {
        if (bus != null) {
            bus.release();
        }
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

    private long nanos() {
        return startNanos + (long) ((double) slices * SLICE_NANOS);
    }

    private double gain() {
        long nanos = nanos();
        double gain = note.leash == null ? note.gain : note.gain * note.leash.at(nanos);
        for (int i = 0; i < fades.length; i++) {
            fades[i] = fades[i].current(nanos);
            gain *= fades[i].at(nanos);
        }
        return gain;
    }
}
