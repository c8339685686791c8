package dev.downbeat.streams.internal.pattern;

import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.internal.SplitMix;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongBinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The nodes that choose which events play, and leave their timing alone. */
public final class Selection {
    private Selection() {}

    public static <T> PatternNode<T> all(List<PatternNode<T>> layers) {
        if (layers.size() <= 1) {
            return layers.isEmpty() ? Cells.rest() : layers.get(0);
        }
        // Flat, so that layers that are stacked one at a time make no deeper a tree than all at once.
        return new Stacked<>(layers.stream()
                .flatMap(layer -> layer instanceof Stacked<T> stack ? stack.layers.stream() : Stream.of(layer))
                .toList());
    }

    private static final class Stacked<T> extends PatternNode<T> {
        private final List<PatternNode<T>> layers;

        Stacked(List<PatternNode<T>> layers) {
            super(Load.ofAll(layers));
            this.layers = layers;
        }

        @Override
        void play(Cycle cycle, Span asked, long seed, Consumer<Fragment<T>> out) {
            for (PatternNode<T> layer : layers) {
                layer.play(cycle, asked, seed, out);
            }
        }
    }

    /** Plays one option in each cycle; {@code index} is given the cycle's number and the seed. */
    public static <T> PatternNode<T> onePerCycle(List<PatternNode<T>> options, LongBinaryOperator index) {
        return new PatternNode<>(Load.ofAny(options)) {
            @Override
            void play(Cycle cycle, Span asked, long seed, Consumer<Fragment<T>> out) {
                for (Cycle one = cycle.firstIn(asked); one.startsIn(asked); one = one.next()) {
                    PatternNode<T> chosen = options.get((int) index.applyAsLong(one.number(), seed));
                    chosen.play(one, one.span().within(asked), seed, out);
                }
            }
        };
    }

    /** Plays a random option in each cycle. The salt keeps this choice apart from others with the same seed. */
    public static <T> PatternNode<T> atRandom(List<PatternNode<T>> options, long salt) {
        return onePerCycle(
                options,
                (number, seed) -> Math.floorMod(SplitMix.forked(SplitMix.forked(seed, salt), number), options.size()));
    }

    /** Drops each event with a probability. The draw hangs on where the event begins, so its fragments agree. */
    public static <T> PatternNode<T> thinned(PatternNode<T> node, double probability, long salt) {
        return new PatternNode<>(node.load.wrapped()) {
            @Override
            void play(Cycle cycle, Span asked, long seed, Consumer<Fragment<T>> out) {
                long key = SplitMix.forked(seed, salt);
                node.play(cycle, asked, seed, fragment -> {
                    Fraction begin = cycle.cyclesAt(fragment.whole().begin());
                    if (SplitMix.unit(SplitMix.forked(SplitMix.forked(key, begin.numerator()), begin.denominator()))
                            >= probability) {
                        out.accept(fragment);
                    }
                });
            }
        };
    }

    /** Replaces each value, and drops the events for which the function gives null. */
    public static <T, R> PatternNode<R> mapped(PatternNode<T> node, Function<T, @Nullable R> change) {
        return new PatternNode<>(node.load.wrapped()) {
            @Override
            void play(Cycle cycle, Span asked, long seed, Consumer<Fragment<R>> out) {
                node.play(cycle, asked, seed, fragment -> {
                    R value = change.apply(fragment.value());
                    if (value != null) {
                        out.accept(new Fragment<>(fragment.whole(), fragment.part(), value));
                    }
                });
            }
        };
    }
}
