package dev.downbeat.music.internal.score;

import dev.downbeat.clock.NoteValue;
import dev.downbeat.music.internal.Checks;
import dev.downbeat.music.internal.effects.MovingFilter;
import dev.downbeat.streams.Fraction;
import java.util.function.ToDoubleFunction;

/** Where a level, a pan or a filter's corner comes from. Corners are in octaves. */
public sealed interface Knob<S> {
    Written FULL = new Fixed(1);
    Written CENTRE = new Fixed(0);
    Written ALL_HIGHS = new Fixed(MovingFilter.HIGHEST);
    Written ALL_LOWS = new Fixed(MovingFilter.LOWEST);

    /** A value that does not follow the state. */
    sealed interface Written extends Knob<Object> {
        double at(Fraction bars, long seed);
    }

    record Fixed(double value) implements Written {
        @Override
        public double at(Fraction bars, long seed) {
            return value;
        }
    }

    /** It is {@code otherwise} until the pattern gives a value. */
    record Patterned(NumberPattern pattern, double otherwise) implements Written {
        @Override
        public double at(Fraction bars, long seed) {
            return pattern.at(bars, seed, otherwise);
        }
    }

    record Following<S>(ToDoubleFunction<S> value, NoteValue fade) implements Knob<S> {}

    static double corner(double hertz) {
        return MovingFilter.octavesOf(Checks.hertz(hertz));
    }
}
