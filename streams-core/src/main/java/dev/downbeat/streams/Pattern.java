package dev.downbeat.streams;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** Events that repeat bar after bar. */
public final class Pattern<T> {
    private final Array<T> steps;

    private Pattern(Array<T> steps) {
        this.steps = steps;
    }

    /** Reads a sequence of words and rests. */
    public static Pattern<String> parse(String text) {
        return new Pattern<>(Array.of(text.strip().split("\\s+")));
    }

    /** Returns the pattern with no events. */
    public static <T> Pattern<T> silence() {
        return new Pattern<>(Array.empty());
    }

    /** Returns the events that start in a half-open span of bars, with seed 0. */
    public Seq<Onset<T>> onsets(Fraction from, Fraction to) {
        return onsets(from, to, 0);
    }

    /** Returns the events that start in a half-open span of bars, in order. */
    public Seq<Onset<T>> onsets(Fraction from, Fraction to, long seed) {
        int n = steps.size();
        return Array.range(from.times(n).ceil(), to.times(n).ceil())
                .map(i -> new Onset<>(Fraction.of(i, n), Fraction.of(i + 1, n), steps.get(Math.floorMod(i, n))))
                .filter(onset -> !"~".equals(onset.value()));
    }
}
