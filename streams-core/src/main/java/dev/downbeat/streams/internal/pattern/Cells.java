package dev.downbeat.streams.internal.pattern;

import dev.downbeat.streams.Fraction;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The leaf of every tree: a cycle cut into equal cells, each with a value or a rest. */
public final class Cells<T> extends PatternNode<T> {
    private final int count;
    private final Fraction speed;
    private final IntFunction<@Nullable T> values;

    /** Makes {@code count} cells, at least one, whose values are looked up by index; null is a rest. */
    Cells(int count, IntFunction<@Nullable T> values) {
        super(count == 1 ? Load.WORD : Load.WORD.faster(Fraction.of(count)));
        this.count = count;
        this.speed = Fraction.of(count);
        this.values = values;
    }

    public static <T> PatternNode<T> of(List<T> values) {
        return new Cells<>(values.size(), values::get);
    }

    public static <T> PatternNode<T> rest() {
        return new Cells<>(1, index -> null);
    }

    @Override
    void play(Cycle cycle, Span asked, long seed, Consumer<Fragment<T>> out) {
        for (Cycle cell = cycle.faster(speed).firstIn(asked); cell.startsIn(asked); cell = cell.next()) {
            T value = values.apply(Math.floorMod(cell.number(), count));
            if (value != null) {
                out.accept(new Fragment<>(cell.span(), cell.span().within(asked), value));
            }
        }
    }
}
