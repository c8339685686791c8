package dev.downbeat.music.internal.booking;

import dev.downbeat.clock.Tempo;
import dev.downbeat.music.internal.midi.Controllers;
import dev.downbeat.music.internal.midi.Controls;
import dev.downbeat.music.internal.midi.Part;
import dev.downbeat.music.internal.note.NoteSpec;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Onset;
import org.jspecify.annotations.Nullable;

/** A place in a MIDI part, whose quarter notes are the clock's beats from a position on. */
final class PartCursor {
    private final Part part;
    private final Fraction top;
    private final Booking booking;
    private final Object[] groups = Controls.newGroups();
    private long lap;
    private int stroke;
    private Tempo timedBy;
    private long due;

    /** The controllers after so many of the part's changes. Notes share the array until the next. */
    private int[] controllers = Controllers.AT_REST;

    private int changes;

    /** Starts at the first note at or after a time. */
    PartCursor(Part part, Fraction top, Booking booking, long from) {
        this.part = part;
        this.top = top;
        this.booking = booking;
        timedBy = booking.tempo;
        long tick = Math.max(
                0,
                booking.positionAt(from - 1).minus(top).times(part.resolution).floor());
        lap = part.loop == 0 ? 0 : tick / part.loop;
        while (stroke < part.strokes.size() && part.strokes.get(stroke).start() < tick - lap * part.loop) {
            stroke++;
        }
        time();
        while (next(from) != null) {
            // Already booked, or passed over.
        }
    }

    /** Takes the next note if it starts before a time. Its span is in beats. */
    @SuppressWarnings("ReferenceEquality") // A change of tempo makes a new map.
    @Nullable
    Onset<NoteSpec> next(long before) {
        if (timedBy != booking.tempo) {
            time();
        }
        if (due >= before) {
            return null;
        }
        Part.Stroke struck = part.strokes.get(stroke++);
        applyChanges(struck.changes());
        Onset<NoteSpec> note = new Onset<>(
                positionOf(struck.start()),
                positionOf(struck.end()),
                new NoteSpec(struck.instrument().name()).with(t -> {
                    t.patch = struck.instrument().patch();
                    t.pitch = (double) struck.key();
                    t.velocity = struck.velocity();
                    t.controls = new Controls(
                            part, struck, controllers, positionOf(0).toDouble(), booking.beats(), due, groups);
                }));
        time();
        return note;
    }

    private void applyChanges(int until) {
        controllers = changes < until ? controllers.clone() : controllers;
        for (; changes < until; changes++) {
            Part.Change change = part.changes.get(changes);
            // The others reach only notes that sound.
            if (change.place() != Controllers.SILENCE && change.place() < Controllers.KEY_PRESSURE) {
                controllers[change.place()] = change.value();
            }
        }
    }

    private void time() {
        if (stroke == part.strokes.size() && part.loop > 0) {
            lap++;
            stroke = 0;
            changes = 0;
            controllers = Controllers.AT_REST;
        }
        timedBy = booking.tempo;
        due = stroke < part.strokes.size()
                ? booking.nanosOf(positionOf(part.strokes.get(stroke).start()))
                : Long.MAX_VALUE;
    }

    private Fraction positionOf(long tick) {
        return top.plus(Fraction.of(lap * part.loop + tick, part.resolution));
    }
}
