package dev.downbeat.music;

import dev.downbeat.clock.Tempo;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Onset;
import dev.downbeat.streams.Pattern;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** A place in a pattern. It keeps a bar of steps and the time of the next, so most ticks cost one comparison. */
final class StepCursor {
    private final Pattern<?> pattern;
    private final Booking booking;
    private List<? extends Onset<?>> restOfBar = List.empty();
    private Tempo timedBy;
    private long bar;
    private long due;

    /** Starts at the first step at or after a time, and never before position 0. */
    StepCursor(Pattern<?> pattern, Booking booking, long from) {
        this.pattern = pattern;
        this.booking = booking;
        timedBy = booking.tempo;
        bar = Math.max(0, timedBy.barAt(booking.positionAt(from))) - 1;
        time();
        while (next(from) != null) {
            // Already booked, from whatever pattern the layer had then.
        }
    }

    /** Takes the next step if it starts before a time. */
    @SuppressWarnings("ReferenceEquality") // A change of tempo makes a new map.
    @Nullable
    Onset<?> next(long before) {
        if (timedBy != booking.tempo) {
            time();
        }
        while (due < before && restOfBar.isEmpty()) {
            bar++;
            restOfBar = pattern.onsets(Fraction.of(bar), Fraction.of(bar + 1), booking.seed)
                    .toList();
            time();
        }
        if (due >= before) {
            return null;
        }
        Onset<?> step = restOfBar.head();
        restOfBar = restOfBar.tail();
        time();
        return step;
    }

    private void time() {
        timedBy = booking.tempo;
        Fraction bars =
                restOfBar.isEmpty() ? Fraction.of(bar + 1) : restOfBar.head().begin();
        due = booking.nanosOf(timedBy.positionOfBars(bars));
    }
}
