package dev.downbeat.music.internal.booking;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.internal.note.Fade;
import dev.downbeat.music.internal.note.NoteSpec;
import dev.downbeat.music.internal.pitch.Key;
import dev.downbeat.music.internal.score.Voices;
import dev.downbeat.music.internal.synthesis.Patch;
import dev.downbeat.streams.Fraction;
import io.vavr.collection.List;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The span of game time that a tick books, and the notes found in it. A change of tempo starts at the horizon or
 * later, so it never moves a step into or out of what is booked, and spans can be kept in nanoseconds.
 */
final class Booking {
    private static final Comparator<NoteSpec> BY_TIME = Comparator.comparing(note -> note.time);

    final Voices voices;
    final long seed;
    final long latency;

    Tempo tempo;
    long from;
    long to;

    private final ArrayList<NoteSpec> notes = new ArrayList<>();
    private String keyName = "c:major";
    private Key key = Key.of(keyName);

    Booking(Voices voices, BeatClock clock) {
        this.voices = voices;
        seed = clock.seed();
        latency = clock.latency().toNanos();
        tempo = clock.tempo();
        from = clock.time().toNanos();
        to = from;
    }

    void extendTo(long horizon, Tempo newest) {
        from = to;
        to = Math.max(to, horizon);
        tempo = newest;
    }

    long nanosOf(Fraction position) {
        return tempo.timeOf(position).toNanos();
    }

    Fraction positionAt(long nanos) {
        return tempo.positionAt(Duration.ofNanos(nanos));
    }

    /** How long a note that starts at a position is held, given where its step ends, if it is a step. */
    long lengthOf(NoteSpec note, Fraction start, @Nullable Fraction stepEnd) {
        Fraction end = note.value != null ? note.value.after(start, tempo) : note.length == null ? stepEnd : null;
        return end == null ? note.heldFor().toNanos() : nanosOf(end) - nanosOf(start);
    }

    /** Gives a note its voice, pitch and time, and books it unless it would be silent. */
    void add(NoteSpec note, String keyName, long start, long length, List<Fade> fades) {
        Patch voice = note.patch == null ? voices.get(note.voice) : note.patch();
        NoteSpec placed = note.with(t -> {
            t.patch = voice;
            t.time = Duration.ofNanos(start);
            t.length = Duration.ofNanos(length);
            t.value = null;
            t.fades = fades;
            if (t.pitch == null && (t.degree != null || voice.followsKey())) {
                t.pitch = (double) pitchOf(t, voice, key(keyName));
            }
        });
        if (placed.gainAt(start) > 0 || placed.gainAt(start + length / 2) > 0 || placed.gainAt(start + length) > 0) {
            notes.add(placed);
        }
    }

    void handOver(Consumer<NoteSpec> sink) {
        if (!notes.isEmpty()) {
            notes.sort(BY_TIME);
            NoteSpec[] booked = notes.toArray(NoteSpec[]::new);
            notes.clear();
            for (NoteSpec note : booked) {
                sink.accept(note);
            }
        }
    }

    private static int pitchOf(NoteSpec note, Patch voice, Key key) {
        int degree = note.degree == null ? 0 : note.degree;
        if (note.octave != null) {
            return key.inOctave(note.octave).pitch(degree);
        }
        return note.degree == null ? voice.tonicIn(key) : key.pitch(degree);
    }

    private Key key(String name) {
        if (!name.equals(keyName)) {
            key = Key.of(name);
            keyName = name;
        }
        return key;
    }
}
