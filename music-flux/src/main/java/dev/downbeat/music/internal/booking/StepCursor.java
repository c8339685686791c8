package dev.downbeat.music.internal.booking;

import dev.downbeat.clock.Tempo;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Onset;
import dev.downbeat.streams.Pattern;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** A place in a pattern. It keeps a bar of steps and the time of the next, so most ticks cost one comparison. */
final class StepCursor {
    /** A layer may give a new pattern on every tick, so the first look at one covers only this part of a bar. */
    private static final int GLIMPSES_IN_BAR = 32;

    private final Pattern<?> pattern;
    private final Booking booking;
    private List<? extends Onset<?>> fetched = List.empty();
    private Tempo timedBy;
    private Fraction fetchedUntil;
    private long due;

    /** Starts at the first step at or after a time, and never before position 0. */
    StepCursor(Pattern<?> pattern, Booking booking, long from) {
        this.pattern = pattern;
        this.booking = booking;
        timedBy = booking.tempo;
        Fraction bars = timedBy.barsAt(booking.positionAt(from - 1));
        long glimpse = Math.max(0, (long) Math.floor(bars.toDouble() * GLIMPSES_IN_BAR));
        fetchedUntil = Fraction.of(glimpse, GLIMPSES_IN_BAR);
        fetch(Fraction.of(glimpse + 2, GLIMPSES_IN_BAR));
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
        while (due < before && fetched.isEmpty()) {
            fetch(Fraction.of(fetchedUntil.floor() + 1));
        }
        if (due >= before) {
            return null;
        }
        Onset<?> step = fetched.head();
        fetched = fetched.tail();
        time();
        return step;
    }

    private void fetch(Fraction until) {
        fetched = pattern.onsets(fetchedUntil, until, booking.seed).toList();
        fetchedUntil = until;
        time();
    }

    private void time() {
        timedBy = booking.tempo;
        Fraction bars = fetched.isEmpty() ? fetchedUntil : fetched.head().begin();
        due = booking.nanosOf(timedBy.positionOfBars(bars));
    }
}
