package dev.downbeat.music.internal.metering;

import dev.downbeat.music.internal.Frames;
import dev.downbeat.music.internal.mixing.Mixdown;
import dev.downbeat.music.internal.mixing.Tap;
import dev.downbeat.music.internal.note.NoteSpec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Mixes a run's notes again, on the thread that asks what they sound like, and only as far as it asks. So it needs no
 * speaker, costs next to nothing if nobody asks, and never holds up the thread that brings the notes.
 */
public final class Monitor {
    /** A clip of the last 12 seconds is painted when the run is over. */
    private static final Duration MEMORY = Duration.ofSeconds(15);

    /** After a longer jump than this, it starts again from this far back, which loses only older echoes. */
    private static final int RUN_UP = Frames.RATE / 2;

    private final Iterable<String> buses;
    private final UnaryOperator<NoteSpec> starter;

    /** Guarded by itself, as are the two counts. */
    private final List<Kept> notes = new ArrayList<>();

    private long added;
    private int worthSweeping;

    private final float[] unused = new float[Frames.SLICE];
    private final Map<Tap, Reading> readings = new HashMap<>();
    private final Map<String, Tap> taps = new HashMap<>();
    private Tap whole = new Tap();
    private @Nullable Mixdown mix;
    private long taken;

    private record Kept(long number, NoteSpec note) {}

    /** {@code starter} readies a note for one more mixer. */
    public Monitor(Iterable<String> buses, UnaryOperator<NoteSpec> starter) {
        this.buses = buses;
        this.starter = starter;
    }

    public void add(NoteSpec note) {
        synchronized (notes) {
            if (notes.size() > worthSweeping) {
                Duration oldest = note.time.minus(MEMORY);
                notes.removeIf(kept ->
                        kept.note.time.compareTo(oldest) < 0 && kept.note.end().compareTo(oldest) < 0);
                worthSweeping = 2 * notes.size() + 32;
            }
            notes.add(new Kept(++added, note));
        }
    }

    /** What a bus puts out up to a game time; with no name, the whole mix. */
    public synchronized Reading read(@Nullable String bus, Duration time) {
        long frame = Frames.of(time);
        if (mix == null || frame < mix.frame() || frame > mix.frame() + RUN_UP) {
            whole = new Tap();
            buses.forEach(name -> taps.put(name, new Tap()));
            mix = new Mixdown(frame - RUN_UP, whole, taps);
            taken = 0;
        }
        if (mix.frame() < frame) {
            readings.clear();
            Duration from = Frames.timeOf(mix.frame());
            for (NoteSpec note : takeNotes()) {
                if (note.end().compareTo(from) >= 0) {
                    mix.add(starter.apply(note));
                }
            }
        }
        while (mix.frame() < frame) {
            mix.render(unused, unused, (int) Math.min(unused.length, frame - mix.frame()));
        }
        return readings.computeIfAbsent(
                bus == null ? whole : taps.getOrDefault(bus, whole), tap -> new Reading(tap, frame));
    }

    private List<NoteSpec> takeNotes() {
        synchronized (notes) {
            List<NoteSpec> fresh = notes.stream()
                    .filter(kept -> kept.number > taken)
                    .map(Kept::note)
                    .toList();
            taken = added;
            return fresh;
        }
    }
}
