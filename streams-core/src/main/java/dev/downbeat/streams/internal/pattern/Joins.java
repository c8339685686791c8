package dev.downbeat.streams.internal.pattern;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** The nodes in which one pattern's events steer another's. They differ in whose timing the result keeps. */
public final class Joins {
    private Joins() {}

    /** Keeps the timing of the first node, and merges in whatever the second holds at the time. */
    public static <A, B, R> PatternNode<R> merged(
            PatternNode<A> timing, PatternNode<B> other, BiFunction<A, B, R> merge) {
        return new PatternNode<>(timing.load.cutBy(other.load)) {
            @Override
            void play(Cycle cycle, Span asked, long seed, Consumer<Fragment<R>> out) {
                timing.play(
                        cycle,
                        asked,
                        seed,
                        first -> other.play(cycle, first.part(), seed, second -> {
                            R value = merge.apply(first.value(), second.value());
                            out.accept(new Fragment<>(first.whole(), second.part(), value));
                        }));
            }
        };
    }

    /** During each event of the selector, shows that stretch of the branch for its value. */
    public static <K, T> PatternNode<T> switched(PatternNode<K> selector, Map<K, PatternNode<T>> branches) {
        return new PatternNode<>(loadOfSwitch(selector, branches)) {
            @Override
            void play(Cycle cycle, Span asked, long seed, Consumer<Fragment<T>> out) {
                selector.play(cycle, asked, seed, key -> branch(branches, key).play(cycle, key.part(), seed, out));
            }
        };
    }

    /** As {@link #switched}, but the branch's events begin and end within the selector's. */
    public static <K, T> PatternNode<T> clipped(PatternNode<K> selector, Map<K, PatternNode<T>> branches) {
        return new PatternNode<>(loadOfSwitch(selector, branches).finer(selector.load.grain())) {
            @Override
            void play(Cycle cycle, Span asked, long seed, Consumer<Fragment<T>> out) {
                selector.play(
                        cycle,
                        asked,
                        seed,
                        key -> branch(branches, key).play(cycle, key.part(), seed, inner -> {
                            Span whole = inner.whole().within(key.whole());
                            out.accept(new Fragment<>(whole, inner.part(), inner.value()));
                        }));
            }
        };
    }

    /** Fits one cycle of a branch into each event of the selector. */
    public static <K, T> PatternNode<T> fitted(PatternNode<K> selector, Map<K, PatternNode<T>> branches) {
        Load outer = selector.load;
        Load inner = Load.ofAny(List.copyOf(branches.values()));
        var load = new Load(
                outer.perCycle() * inner.perCycle(),
                0,
                outer.layers() * inner.layers(),
                outer.grain() * inner.grain(),
                outer.reach() * inner.reach(),
                outer.depth() + inner.depth());
        return new PatternNode<>(load) {
            @Override
            void play(Cycle cycle, Span asked, long seed, Consumer<Fragment<T>> out) {
                selector.play(cycle, asked, seed, key -> {
                    Cycle event = Cycle.of(cycle.firstIn(key.whole()).number(), key.whole());
                    branch(branches, key).play(event, key.part(), seed, out);
                });
            }
        };
    }

    private static <K, T> PatternNode<T> branch(Map<K, PatternNode<T>> branches, Fragment<K> key) {
        return Objects.requireNonNull(branches.get(key.value()));
    }

    private static <K, T> Load loadOfSwitch(PatternNode<K> selector, Map<K, PatternNode<T>> branches) {
        Load most = Load.ofAny(List.copyOf(branches.values()));
        double all = branches.values().stream()
                .mapToDouble(branch -> branch.load.perCycle())
                .sum();
        double shown = Math.min(all, selector.load.perCycle() * most.perCycle());
        return most.withPerCycle(Math.max(1, shown)).cutBy(selector.load);
    }
}
