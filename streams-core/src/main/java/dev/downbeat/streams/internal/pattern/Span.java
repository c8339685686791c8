package dev.downbeat.streams.internal.pattern;

import dev.downbeat.streams.Fraction;

/** A half-open stretch of bars. */
record Span(Fraction begin, Fraction end) {
    /** Returns the stretch that both cover, for two spans that overlap. */
    Span within(Span other) {
        return new Span(begin.max(other.begin), end.min(other.end));
    }

    boolean overlaps(Span other) {
        return begin.isBefore(other.end) && other.begin.isBefore(end);
    }
}
