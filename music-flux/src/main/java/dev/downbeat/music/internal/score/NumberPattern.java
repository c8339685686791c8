package dev.downbeat.music.internal.score;

import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Onset;
import dev.downbeat.streams.Pattern;
import io.vavr.control.Option;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A pattern of numbers, each of which holds until the next. Two are equal if their texts are. */
public final class NumberPattern {
    private static final int MOST_BARS_BACK = 64;

    private final String text;
    private final Pattern<Double> numbers;

    /** The check refuses a number that is out of range, and gives any other in the unit that is wanted. */
    public NumberPattern(String text, DoubleUnaryOperator check) {
        this.text = text;
        Pattern<String> written = Pattern.parse(text);
        var values = written.values().toMap(value -> value, value -> check.applyAsDouble(number(value)));
        numbers = written.map(value -> values.getOrElse(value, 0.0));
    }

    public Pattern<Double> numbers() {
        return numbers;
    }

    /** The last number that starts at or before a count of bars. */
    public double at(Fraction bars, long seed, double otherwise) {
        long bar = bars.floor();
        for (int back = 0; back <= MOST_BARS_BACK; back = Math.max(1, 4 * back)) {
            Option<Onset<Double>> last = numbers.onsets(Fraction.of(bar - back), Fraction.of(bar + 1), seed)
                    .findLast(onset -> !bars.isBefore(onset.begin()));
            if (last.isDefined()) {
                return last.get().value();
            }
        }
        return otherwise;
    }

    private static double number(String step) {
        if (!step.matches("-?\\d*\\.?\\d+")) {
            throw new IllegalArgumentException(
                    "\"" + step + "\" is not a number; try a pattern such as \"1 .5 .7 .5\"");
        }
        return Double.parseDouble(step);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NumberPattern pattern && text.equals(pattern.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
