package dev.downbeat.music.internal.booking;

import dev.downbeat.music.internal.automation.Automation;
import dev.downbeat.music.internal.automation.Ramp;
import dev.downbeat.music.internal.score.Knob;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Onset;
import org.jspecify.annotations.Nullable;

/** Plans one of a bus's values ahead, from its pattern or from the state. */
final class KnobPlayer<S> {
    /** A step of a pattern is reached in 3 ms, which is too slow to click. */
    private static final long STEP_NANOS = 3_000_000;

    private final Knob<? super S> knob;
    private final double factor;
    private final Booking booking;
    private final Automation plan;
    private final @Nullable StepCursor cursor;

    /** A pattern counts its bars from {@code topBars}. */
    KnobPlayer(Knob<? super S> knob, double factor, Booking booking, S state, long from, Fraction topBars) {
        this.knob = knob;
        this.factor = factor;
        this.booking = booking;
        Fraction bars = booking.tempo.barsAt(booking.positionAt(from)).minus(topBars);
        plan = Automation.at(factor
                * (knob instanceof Knob.Written written
                        ? written.at(bars, booking.seed)
                        : following().value().applyAsDouble(state)));
        cursor = knob instanceof Knob.Patterned steps
                ? new StepCursor(steps.pattern().numbers().late(topBars), booking, from)
                : null;
    }

    void book(S state) {
        if (cursor != null) {
            for (Onset<?> step = cursor.next(booking.to); step != null; step = cursor.next(booking.to)) {
                long start = booking.nanosOf(booking.tempo.positionOfBars(step.begin()));
                plan.moveTo(factor * (Double) step.value(), start, start + STEP_NANOS);
            }
        } else if (knob instanceof Knob.Following<? super S> following) {
            booking.fade(plan, factor * following.value().applyAsDouble(state), following.fade(), booking.from);
        }
    }

    Ramp ramp() {
        return plan.recent();
    }

    private Knob.Following<? super S> following() {
        return (Knob.Following<? super S>) knob;
    }
}
