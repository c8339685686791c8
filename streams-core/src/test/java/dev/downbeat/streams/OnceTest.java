package dev.downbeat.streams;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class OnceTest {
    private static final Pattern<String> TUNE =
            Pattern.once(List.of(at(4, 4, "tap"), at(0, 14, "long"), at(-1, 0, "pickup")));

    /** In quarters of a bar. */
    private static Onset<String> at(int begin, int end, String value) {
        return new Onset<>(Fraction.of(begin, 4), Fraction.of(end, 4), value);
    }

    @Test
    void eachEventComesOnceHoweverTheSpanIsCut() {
        assertThat(List.range(-40, 40).flatMap(step -> TUNE.onsets(Fraction.of(step, 4), Fraction.of(step + 1, 4))))
                .containsExactly(at(-1, 0, "pickup"), at(0, 14, "long"), at(4, 4, "tap"));
    }

    @Test
    void itMovesAndStretchesAsAnyPatternDoes() {
        assertThat(TUNE.slow(2).late(Fraction.of(1)).onsets(Fraction.of(1), Fraction.of(100)))
                .containsExactly(at(4, 32, "long"), at(12, 12, "tap"));
    }
}
