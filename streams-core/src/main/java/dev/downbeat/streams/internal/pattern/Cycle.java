package dev.downbeat.streams.internal.pattern;

import dev.downbeat.streams.Fraction;

/**
 * Where one numbered cycle of a node falls among the bars; its other cycles follow from that.
 *
 * <p>Handing this down the tree, rather than carrying each event up it, keeps every position in bars. The edges of the
 * span that was asked for are then only ever compared, so however fine they are, they cannot cause an overflow.
 */
record Cycle(long number, Span span, Fraction length) {
    static Cycle bar(long number) {
        return of(number, Fraction.of(number), Fraction.ONE);
    }

    static Cycle of(long number, Span span) {
        return new Cycle(number, span, span.end().minus(span.begin()));
    }

    private static Cycle of(long number, Fraction begin, Fraction length) {
        return new Cycle(number, new Span(begin, begin.plus(length)), length);
    }

    Fraction begin() {
        return span.begin();
    }

    boolean startsIn(Span asked) {
        return begin().isBefore(asked.end());
    }

    Cycle next() {
        return of(number + 1, span.end(), length);
    }

    /** Returns the cycle in which a span begins. */
    Cycle firstIn(Span asked) {
        Fraction position = asked.begin();
        Cycle found = this;
        while (position.isBefore(found.begin()) || !position.isBefore(found.span.end())) {
            // Doubles only guess how far to jump; the exact comparisons above decide where to stop.
            long guess = (long) Math.floor((position.toDouble() - found.begin().toDouble()) / length.toDouble());
            long jump = position.isBefore(found.begin()) ? Math.min(-1, guess) : Math.max(1, guess);
            found = of(found.number + jump, found.begin().plus(length.times(jump)), length);
        }
        return found;
    }

    /** Returns a cycle of something that has run at a multiple of this speed since cycle 0. */
    Cycle faster(Fraction speed) {
        if (speed.equals(Fraction.ONE)) {
            return this;
        }
        Fraction reached = speed.times(number);
        Fraction shorter = length.dividedBy(speed);
        long whole = reached.floor();
        Fraction start =
                reached.isWhole() ? begin() : begin().minus(reached.minus(whole).times(shorter));
        return of(whole, start, shorter);
    }

    Cycle later(Fraction cycles) {
        return of(number, begin().plus(cycles.times(length)), length);
    }

    /** Turns a position in bars into the node's own count of cycles. */
    Fraction cyclesAt(Fraction position) {
        return position.minus(begin()).dividedBy(length).plus(number);
    }

    /** Turns the node's own count of cycles into a position in bars. */
    Fraction positionOf(Fraction cycles) {
        return begin().plus(cycles.minus(number).times(length));
    }
}
