package dev.downbeat.streams;

import dev.downbeat.streams.internal.SplitMix;
import dev.downbeat.streams.internal.StandIn;
import dev.downbeat.streams.internal.notation.BadNotation;
import dev.downbeat.streams.internal.notation.ParseCache;
import dev.downbeat.streams.internal.notation.Term;
import dev.downbeat.streams.internal.pattern.Cells;
import dev.downbeat.streams.internal.pattern.Euclid;
import dev.downbeat.streams.internal.pattern.Once;
import dev.downbeat.streams.internal.pattern.PatternNode;
import dev.downbeat.streams.internal.pattern.Selection;
import dev.downbeat.streams.internal.pattern.Sequence;
import dev.downbeat.streams.internal.pattern.Timing;
import io.vavr.Lazy;
import io.vavr.Tuple;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Events that go on bar after bar: a rhythm, a tune or a wave of enemies. A pattern has no playhead. It answers one
 * question, {@linkplain #onsets which events start in a span}, and gives the same answer however the span is cut up.
 *
 * <pre>{@code
 * Pattern.parse("kick [~ kick] snare <~ hat*2>").every(4, Pattern::rev)
 * }</pre>
 *
 * <p>Patterns are immutable and safe to share between threads. One may have up to 100,000 steps in a bar, and is exact
 * for at least a million bars either side of zero. A method whose result would break a limit throws
 * {@link IllegalArgumentException} at once, so queries do not fail.
 *
 * @param <T> the type of the events' values
 */
public final class Pattern<T> {
    private static final int BARS_IN_A_CHECKSUM = 8;

    static {
        StandIn.summary(
                Pattern.class, it -> Tuple.of(it.salt, it.onsets(Fraction.ZERO, Fraction.of(BARS_IN_A_CHECKSUM))));
    }

    private static final ParseCache<Pattern<String>> CACHE = new ParseCache<>(Pattern::of);
    private static final Comparator<Onset<?>> IN_ORDER = (a, b) -> {
        int byBegin = a.begin().compareTo(b.begin());
        return byBegin != 0 ? byBegin : a.end().compareTo(b.end());
    };

    private final PatternNode<T> node;
    private final Lazy<Seq<T>> values;
    /** Where the values come from: side by side for a stack, since thousands inside each other would overflow. */
    private final Vector<Supplier<Seq<T>>> sources;

    /** Differs from one pattern to the next, so that two that are degraded with one seed lose different events. */
    private final long salt;

    private Pattern(PatternNode<T> node, Supplier<Seq<T>> values, long salt) {
        this(node, Vector.of(values), salt);
    }

    private Pattern(PatternNode<T> node, Vector<Supplier<Seq<T>>> sources, long salt) {
        this.node = node;
        this.sources = sources;
        this.values = Lazy.of(
                () -> sources.iterator().flatMap(Supplier::get).distinct().toArray());
        this.salt = salt;
    }

    static Pattern<String> of(Term term, long salt) {
        return new Pattern<>(term.node(), () -> Array.ofAll(term.values()), salt);
    }

    /**
     * Reads mini-notation, such as {@code "0 ~ [4 7] <2 5>"}. Recent texts are remembered, so it is cheap to call this
     * with the same one on every tick.
     *
     * <p>A word is a run of letters, digits and {@code ~ - # . ^ _}, such as {@code c#4} or {@code -0.5}. A number is
     * given in its shortest form, so {@code 1.50} becomes {@code 1.5}. A speed or a weight with over nine decimal
     * places is read as a close fraction whose denominator is at most ten million. A {@code ^} at the start of a
     * sequence is ignored. White space may stand between any two tokens, except before {@code %} and between a weight,
     * a copy or a chance and its number; a range needs a space before its dots.
     *
     * <p>One level may use only one of {@code ,}, {@code .} and {@code |}, and only the comma may stand directly in
     * {@code < >} or {@code { }}. A nested {@code < >} moves on once for each visit. Operators apply from left to
     * right, so {@code x(3,8)*2} has six events and {@code x*2(3,8)} has three. An event is never cut at the edge of
     * its step: in {@code a/2 b}, {@code a} lasts a whole bar, and starts in every second one. Where pulses and steps
     * are both patterns, 256 bars are checked for pulses that outnumber their steps; if that happens later, every step
     * is filled.
     *
     * <p>The limits are:
     *
     * <ul>
     *   <li>100,000 characters of text, and 256 in one value with its parts;
     *   <li>64 brackets inside one another, and 256 operators and brackets on one another;
     *   <li>100,000 steps in a bar, with rests, by an upper estimate;
     *   <li>200,000 values once ranges and patterned arguments are written out;
     *   <li>about 4 × 10¹² for the product of the denominators of nested speeds and weights.
     * </ul>
     *
     * @throws NotationException if the text is not valid, or is past a limit
     */
    public static Pattern<String> parse(String text) {
        try {
            return CACHE.parse(text);
        } catch (BadNotation bad) {
            throw new NotationException(text, bad.index(), bad.reason());
        }
    }

    /** Returns the pattern with no events. */
    public static <T> Pattern<T> silence() {
        return new Pattern<>(Cells.rest(), Array::empty, 0);
    }

    /** Returns a pattern that plays these events, where they say, and never again. One may have no length. */
    public static <T> Pattern<T> once(Iterable<Onset<T>> events) {
        Seq<Onset<T>> listed = Array.ofAll(events);
        return new Pattern<>(
                Once.of(listed.toJavaList()), () -> listed.map(Onset::value).distinct(), 0);
    }

    /** Plays patterns at the same time, as {@code a, b} does. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only copied.
    public static <T> Pattern<T> stack(Pattern<T>... layers) {
        Seq<Pattern<T>> parts = Array.of(layers);
        return new Pattern<>(
                Selection.all(parts.map(part -> part.node).toJavaList()),
                parts.foldLeft(Vector.<Supplier<Seq<T>>>empty(), (all, part) -> all.appendAll(part.sources)),
                saltOf(parts));
    }

    /** Plays patterns in turn, one bar each, as {@code <a b>} does. Each moves on by a bar only when it plays. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only copied.
    public static <T> Pattern<T> cat(Pattern<T>... bars) {
        return combined(
                Array.of(bars),
                nodes -> Sequence.alternating(nodes.stream()
                        .map(node -> new Sequence.Step<>(node, Fraction.ONE))
                        .toList()));
    }

    /** Returns {@link #onsets(Fraction, Fraction, long)} for seed 0. */
    public Seq<Onset<T>> onsets(Fraction from, Fraction to) {
        return onsets(from, to, 0);
    }

    /**
     * Returns the events that start in a span, sorted by begin, then by end, then as they were written.
     *
     * @param from the start of the span, in bars; it may be negative
     * @param to the end of the span, which is left out; unless it is after {@code from}, there are no events
     * @param seed decides {@code ?}, {@code |} and {@link #degrade}
     */
    public Seq<Onset<T>> onsets(Fraction from, Fraction to, long seed) {
        if (!from.isBefore(to)) {
            return Array.empty();
        }
        var onsets = new ArrayList<Onset<T>>();
        node.onsets(from, to, seed, onsets::add);
        onsets.sort(IN_ORDER);
        return Array.ofAll(onsets);
    }

    /**
     * Returns the values that this pattern is written with, each once, so that they can be checked before it plays. Some
     * may never come up. Where {@code a:b} could make over 1,000 pairs, only enough are listed to show each word.
     */
    public Seq<T> values() {
        return values.get();
    }

    /** Returns {@link #fast(Fraction)} for a whole number. */
    public Pattern<T> fast(long factor) {
        return fast(Fraction.of(factor));
    }

    /** Speeds this up from bar 0, as {@code *} does. The factor is 0 or more; 0 gives silence. */
    public Pattern<T> fast(Fraction factor) {
        return playedAs(Timing.faster(node, factor));
    }

    /** Returns {@link #slow(Fraction)} for a whole number. */
    public Pattern<T> slow(long factor) {
        return slow(Fraction.of(factor));
    }

    /** Slows this down from bar 0, as {@code /} does. The factor is 0 or more; 0 gives silence. */
    public Pattern<T> slow(Fraction factor) {
        return playedAs(Timing.slower(node, factor));
    }

    /** Moves every event earlier by some bars. */
    public Pattern<T> early(Fraction bars) {
        return late(bars.negate());
    }

    /** Moves every event later by some bars. What came before bar 0 moves in to fill the gap. */
    public Pattern<T> late(Fraction bars) {
        return playedAs(Timing.later(node, bars));
    }

    /** Plays each bar backwards. */
    public Pattern<T> rev() {
        return playedAs(Timing.reversed(node));
    }

    /** Plays a changed version of this in bars 0, n, 2n and so on, and this in the others. */
    public Pattern<T> every(int n, UnaryOperator<Pattern<T>> change) {
        if (n < 1) {
            throw new IllegalArgumentException("cannot change every " + n + " bars; try 1 or more");
        }
        return combined(
                Array.of(this, change.apply(this)),
                nodes -> Selection.onePerCycle(nodes, (bar, seed) -> bar % n == 0 ? 1 : 0));
    }

    /** Returns {@link #euclid(int, int, int)} with no rotation. */
    public Pattern<T> euclid(int pulses, int steps) {
        return euclid(pulses, steps, 0);
    }

    /**
     * Spreads pulses evenly over the steps of each bar, as {@code x(3,8,1)} does. Each takes the value that this
     * pattern holds when it starts.
     *
     * @param pulses at most {@code steps}; a negative number plays the other steps instead
     * @param rotation how many steps later the pulses fall, wrapping round
     */
    public Pattern<T> euclid(int pulses, int steps, int rotation) {
        return playedAs(Euclid.sampling(new Euclid(pulses, steps).rotated(rotation), node));
    }

    /** Drops each event with a probability from 0 to 1, as {@code ?} does. The query's seed decides which. */
    public Pattern<T> degrade(double probability) {
        if (!(probability >= 0 && probability <= 1)) {
            throw new IllegalArgumentException(probability + " is not a probability; try a number from 0 to 1");
        }
        return playedAs(Selection.thinned(node, probability, salt));
    }

    /** Returns {@link #swing(int, Fraction)} with the usual share, 2/3, which is a ratio of 2:1. */
    public Pattern<T> swing(int stepsPerBar) {
        return swing(stepsPerBar, Fraction.of(2, 3));
    }

    /**
     * Delays every second step. Events between the steps move in proportion, so their order is kept.
     *
     * @param stepsPerBar an even number: 16 swings the sixteenths of a bar of 4/4
     * @param share how much of each pair the first step takes, between 0 and 1; 1/2 is straight
     */
    public Pattern<T> swing(int stepsPerBar, Fraction share) {
        if (stepsPerBar < 2 || stepsPerBar % 2 != 0) {
            throw new IllegalArgumentException(
                    "cannot swing " + stepsPerBar + " steps a bar; try an even number, such as 8 or 16");
        }
        if (share.signum() <= 0 || !share.isBefore(Fraction.ONE)) {
            throw new IllegalArgumentException(share + " is not a swing; try a share between 0 and 1, such as 2/3");
        }
        return playedAs(Timing.swung(node, stepsPerBar / 2, share));
    }

    /** Changes each value. The function must be pure, and must not return null: it runs in every query. */
    public <R> Pattern<R> map(Function<? super T, ? extends R> change) {
        Function<T, R> checked =
                value -> Objects.requireNonNull(change.apply(value), () -> "map gave null for " + value);
        return new Pattern<>(
                Selection.mapped(node, checked), () -> values().map(checked).distinct(), salt);
    }

    /** Keeps the events whose values pass a test, which must be pure. */
    public Pattern<T> filter(Predicate<? super T> test) {
        PatternNode<T> kept = Selection.mapped(node, value -> test.test(value) ? value : null);
        return new Pattern<>(kept, () -> values().filter(test), salt);
    }

    private Pattern<T> playedAs(PatternNode<T> changed) {
        return new Pattern<>(changed, values, SplitMix.forked(salt, 1));
    }

    private static <T> Pattern<T> combined(
            Seq<Pattern<T>> parts, Function<List<PatternNode<T>>, PatternNode<T>> combine) {
        return new Pattern<>(
                combine.apply(parts.map(part -> part.node).toJavaList()),
                () -> parts.flatMap(Pattern::values).distinct(),
                saltOf(parts));
    }

    private static <T> long saltOf(Seq<Pattern<T>> parts) {
        return parts.foldLeft(0L, (salt, part) -> SplitMix.forked(salt, part.salt));
    }
}
