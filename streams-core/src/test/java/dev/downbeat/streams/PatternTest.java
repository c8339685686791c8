package dev.downbeat.streams;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;

class PatternTest {
    private static final Pattern<String> TUNE = Pattern.parse("a <b c> d@2");

    @Test
    void stackAndCatAreLayersAndAlternation() {
        assertSame(Pattern.stack(TUNE, Pattern.parse("x*3")), "a <b c> d@2, x*3");
        assertSame(Pattern.cat(TUNE, Pattern.silence(), Pattern.parse("x")), "<[a <b c> d@2] ~ x>");
        assertSame(Pattern.stack(), "~");
        assertSame(Pattern.cat(), "~");
    }

    @Test
    void fastAndSlowScaleTimeFromBarZero() {
        assertSame(TUNE.fast(Fraction.of(3, 2)), "[a <b c> d@2]*1.5");
        assertSame(TUNE.slow(3), "[a <b c> d@2]/3");
        assertSame(TUNE.fast(0), "~");
    }

    @Test
    void earlyAndLateBringInTheNeighbouringBars() {
        assertSame(TUNE.early(Fraction.of(1, 4)), "<b c> d@2 a");
        assertSame(TUNE.late(Fraction.of(3, 4)), "<c b> d@2 a");
    }

    @Test
    void revPlaysEachBarBackwards() {
        assertSame(TUNE.rev(), "d@2 <b c> a");
        assertSame(TUNE.rev().fast(2).rev(), "[a <c b> d@2]*2");
    }

    @Test
    void everyChangesTheFirstOfEachRunOfBars() {
        assertSame(Pattern.parse("a b").every(3, Pattern::rev), "<[b a] [a b] [a b]>");
    }

    @Test
    void euclidTakesTheValueHeldAtEachPulse() {
        assertSame(Pattern.parse("a b").euclid(3, 8), "a ~ ~ a ~ ~ b ~");
        assertSame(Pattern.parse("a b").euclid(3, 8, 1), "~ a ~ ~ b ~ ~ b");
    }

    @Test
    void eachDegradeDrawsAfresh() {
        var thin = Pattern.parse("x*16").degrade(0.5).degrade(0.2);
        assertThat(thin.onsets(Fraction.ZERO, Fraction.of(500)).size() / 8_000.0)
                .isCloseTo(0.4, within(0.02));
    }

    @Test
    void sixteenthsSwungTwoToOneMoveWhileTripletsOnAnotherLayerStayPut() {
        var both = Pattern.stack(Pattern.parse("hat*16").swing(16), Pattern.parse("tom*12"));
        assertThat(millisAt120(both.filter("hat"::equals)).take(5)).containsExactly(0.0, 166.67, 250.0, 416.67, 500.0);
        assertThat(millisAt120(both.filter("tom"::equals)).take(4)).containsExactly(0.0, 166.67, 333.33, 500.0);
    }

    @Test
    void swingKeepsEventsEndToEnd() {
        assertSame(Pattern.parse("a b c [d e]").swing(4, Fraction.of(3, 4)), "a@3 b c@3 [d e]");
    }

    @Test
    void mapAndFilterActOnValues() {
        Pattern<Integer> odd = Pattern.parse("0 .. 3").map(Integer::valueOf).filter(n -> n % 2 == 1);
        assertSame(odd.map(String::valueOf), "~ 1 ~ 3");
        assertThat(odd.values()).containsExactly(1, 3);
    }

    @Test
    void valuesAreListedWithoutRestsOrArguments() {
        assertThat(Pattern.parse("<kick ~ kick*2> [hat|rim]:<1 2> x(3,8)").values())
                .containsExactly("kick", "hat:1", "hat:2", "rim:1", "rim:2", "x");
        assertThat(Pattern.parse("[1 .. 100]:[1 .. 50]").values()).hasSize(100);
    }

    @Test
    void aSpanIncludesItsStartButNotItsEnd() {
        assertThat(TUNE.onsets(Fraction.of(-3, 4), Fraction.ZERO).map(Onset::value))
                .containsExactly("c", "d");
        assertThat(TUNE.onsets(Fraction.ONE, Fraction.ONE)).isEmpty();
    }

    @Test
    void badArgumentsAndBrokenLimitsAreRefusedAtOnce() {
        assertThatThrownBy(() -> TUNE.fast(-1)).hasMessageContaining("-1 is not a speed");
        assertThatThrownBy(() -> TUNE.fast(1_000).fast(1_000)).hasMessageContaining("the limit is 100,000");
        assertThatThrownBy(() -> TUNE.every(0, Pattern::rev)).hasMessageContaining("every 0");
        assertThatThrownBy(() -> TUNE.euclid(9, 8)).hasMessageContaining("9 pulses");
        assertThatThrownBy(() -> TUNE.degrade(1.5)).hasMessageContaining("1.5");
        assertThatThrownBy(() -> TUNE.swing(3)).hasMessageContaining("even");
        assertThatThrownBy(() -> TUNE.swing(8, Fraction.ONE)).hasMessageContaining("2/3");
    }

    private static Seq<Double> millisAt120(Pattern<String> pattern) {
        return pattern.onsets(Fraction.ZERO, Fraction.ONE)
                .map(onset -> Math.round(onset.begin().toDouble() * 200_000) / 100.0);
    }

    private static void assertSame(Pattern<String> pattern, String text) {
        assertThat(pattern.onsets(Fraction.of(-3), Fraction.of(6)))
                .isEqualTo(Pattern.parse(text).onsets(Fraction.of(-3), Fraction.of(6)));
    }

    @Test
    void thousandsOfPatternsCanBeStackedOneAtATime() {
        Pattern<String> all = Pattern.silence();
        for (int i = 0; i < 3000; i++) {
            all = Pattern.stack(all, Pattern.parse("n" + i));
        }
        assertThat(all.onsets(Fraction.ZERO, Fraction.ONE).map(Onset::value))
                .hasSize(3000)
                .startsWith("n0", "n1")
                .containsExactlyElementsOf(all.values());
    }
}
