package dev.downbeat.streams.internal.pattern;

import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Onset;
import java.util.function.Consumer;

/** A part of a pattern's tree. Immutable, so that one tree serves every thread and every run. */
public abstract class PatternNode<T> {
    public final Load load;

    PatternNode(Load load) {
        this.load = load;
    }

    /**
     * Hands over each fragment that shows in a span, cut to that span.
     *
     * @param cycle any one cycle of this node
     * @param asked never empty
     */
    abstract void play(Cycle cycle, Span asked, long seed, Consumer<Fragment<T>> out);

    /** Hands over the value of all that shows in the first few bars. */
    public final void valuesIn(int bars, Consumer<T> out) {
        play(Cycle.bar(0), new Span(Fraction.ZERO, Fraction.of(bars)), 0, fragment -> out.accept(fragment.value()));
    }

    /** Hands over each event that starts in a span of bars, which must not be empty. */
    public final void onsets(Fraction from, Fraction to, long seed, Consumer<Onset<T>> out) {
        play(Cycle.bar(from.floor()), new Span(from, to), seed, fragment -> {
            if (fragment.isOnset()) {
                Span whole = fragment.whole();
                out.accept(new Onset<>(whole.begin(), whole.end(), fragment.value()));
            }
        });
    }
}
