package dev.downbeat.music.internal.booking;

import dev.downbeat.clock.Splice;
import dev.downbeat.music.internal.midi.Part;
import dev.downbeat.music.internal.note.NoteSpec;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Onset;
import org.jspecify.annotations.Nullable;

/** Gives the notes of whichever MIDI part a layer has. One that is spliced in takes over on its line, and any other at once. */
final class PartPlayer {
    private final Booking booking;
    private @Nullable Choice playing;
    private @Nullable PartCursor cursor;

    /** With no splice, the part starts at {@code topBars}. */
    record Choice(Part part, @Nullable Splice splice, Fraction topBars) {}

    PartPlayer(Booking booking) {
        this.booking = booking;
    }

    /** Takes the next note between two times. Its span is in beats. */
    @Nullable
    Onset<NoteSpec> next(Choice wanted, long from, long to) {
        if (cursor != null && wanted.equals(playing)) {
            return cursor.next(to);
        }
        Splice splice = wanted.splice;
        Fraction top = booking.tempo.positionOfBars(wanted.topBars);
        long start = from;
        if (splice != null) {
            Fraction line = booking.tempo.barStart(splice.bar());
            start = Math.max(from, booking.nanosOf(line));
            Onset<NoteSpec> last = cursor == null ? null : cursor.next(Math.min(start, to));
            if (last != null || start >= to) {
                return last == null
                        ? null
                        : new Onset<>(last.begin(), last.end().min(line), last.value());
            }
            top = line.minus(splice.song().barStart(splice.songBar(splice.bar())));
        }
        playing = wanted;
        cursor = new PartCursor(wanted.part, top, booking, start);
        return cursor.next(to);
    }
}
