package dev.downbeat.streams;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;

/** The nodes that choose which events play, and leave their timing alone. */
final class Selection {
    private Selection() {}

    static <T> Node<T> all(List<Node<T>> layers) {
        if (layers.size() <= 1) {
            return layers.isEmpty() ? Cells.rest() : layers.get(0);
        }
        return new Node<>(Load.ofAll(layers)) {
            @Override
            void play(Cycle cycle, Span asked, long seed, Consumer<Fragment<T>> out) {
                for (Node<T> layer : layers) {
                    layer.play(cycle, asked, seed, out);
                }
            }
        };
    }

    /** Plays one option in each cycle; {@code index} is given the cycle's number and the seed. */
    static <T> Node<T> onePerCycle(List<Node<T>> options, LongBinaryOperator index) {
        return new Node<>(Load.ofAny(options)) {
            @Override
            void play(Cycle cycle, Span asked, long seed, Consumer<Fragment<T>> out) {
                for (Cycle one = cycle.firstIn(asked); one.startsIn(asked); one = one.next()) {
                    Node<T> chosen = options.get((int) index.applyAsLong(one.number(), seed));
                    chosen.play(one, one.span().within(asked), seed, out);
                }
            }
        };
    }

    /** Plays a random option in each cycle. The salt keeps this choice apart from others with the same seed. */
    static <T> Node<T> atRandom(List<Node<T>> options, long salt) {
        return onePerCycle(
                options, (number, seed) -> Math.floorMod(Rng.forked(Rng.forked(seed, salt), number), options.size()));
    }

    /** Drops each event with a probability. The draw hangs on where the event begins, so its fragments agree. */
    static <T> Node<T> thinned(Node<T> node, double probability, long salt) {
        return new Node<>(node.load.wrapped()) {
            @Override
            void play(Cycle cycle, Span asked, long seed, Consumer<Fragment<T>> out) {
                long key = Rng.forked(seed, salt);
                node.play(cycle, asked, seed, fragment -> {
                    Fraction begin = cycle.cyclesAt(fragment.whole().begin());
                    if (Rng.unit(Rng.forked(Rng.forked(key, begin.numerator()), begin.denominator())) >= probability) {
                        out.accept(fragment);
                    }
                });
            }
        };
    }

    /** Replaces each value, and drops the events for which the function gives null. */
    static <T, R> Node<R> mapped(Node<T> node, Function<T, @Nullable R> change) {
        return new Node<>(node.load.wrapped()) {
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
