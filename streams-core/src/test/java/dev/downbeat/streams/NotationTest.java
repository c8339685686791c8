package dev.downbeat.streams;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.streams.internal.notation.ParseCache;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class NotationTest {
    @ParameterizedTest
    @CsvSource(delimiter = '=', textBlock = """
            x(<3 5>*2,8)              = x([<3 5>*2],8)
            x(3,8,9)                  = x(3,8,1)
            x(3,8,-15)                = x(3,8,1)
            x(<3 9>,<8 16>)           = <x(3,8) x(9,16)>
            a@3!2 b                   = a@3 a@3 b
            a@0 b                     = b
            a!0 b                     = b
            <a@0> b                   = ~ b
            a@.5                      = a@2 0.5
            a _b                      = a@2 b
            [a].[b c]                 = a [b c]
            0.5 .. 3                  = 0.5 1.5 2.5
            <0 1> ..2                 = <[0 1 2] [1 2]>
            a*0.3333333333333333      = a/3
            a@0.30000000000000004 b   = a@0.3 b
            """)
    void twoSpellingsMeanTheSame(String text, String plain) {
        assertThat(bars(text, 4, 0)).isNotEmpty().isEqualTo(bars(plain, 4, 0));
    }

    @Test
    void onlyDecimalsAreNumbers() {
        assertThat(Pattern.parse("0x10 1e3 100 1. -.50 ...").values())
                .containsExactly("0x10", "1e3", "100", "1", "-0.5", "...");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', textBlock = """
            [a b       = 4 = expected "]", but found the end
            a b]       = 3 = expected a step, an operator or the end
            a*         = 2 = expected a word, a rest or an opening bracket
            a . b, c   = 5 = [ ] to mix separators
            <a | b>    = 3 = [ ] round the choices
            {a b} %2   = 6 = no space
            a*<2 b>    = 1 = expected a number as a speed, but found "b"
            a*-1       = 1 = -1 is not a speed
            0 .. c     = 2 = expected a number as the end of a range
            a!1.5      = 1 = expected a whole number
            a!-1       = 1 = 0 or more copies
            a@-1 b     = 1 = a weight of 0 or more
            x(3,8,1.5) = 1 = expected a whole number
            x(3,8,)    = 6 = expected a word
            x(3,8 1)   = 6 = expected ")"
            x(<3 9>,8) = 1 = 9 pulses do not fit in 8 steps
            x(<9 3>,<8 16>) = 1 = 9 pulses do not fit in 8 steps
            """)
    void anErrorSaysWhereAndWhatWasExpected(String text, int index, String reason) {
        assertThatThrownBy(() -> Pattern.parse(text))
                .hasMessageContaining(reason)
                .isInstanceOfSatisfying(
                        NotationException.class, e -> assertThat(e.index()).isEqualTo(index));
    }

    @Test
    void anErrorShowsItsLineWithACaret() {
        assertThatThrownBy(() -> Pattern.parse("<a\n\tb +1\n c>")).hasMessage("""
                bad pattern at line 2, column 4: expected ">", but found "+"
                   b +1
                     ^""");
    }

    static Stream<String> tooLarge() {
        return Stream.of(
                "x*999999999",
                "x!999999999",
                "0 .. 999999999",
                "x(3,999999999)",
                "{x}%999999999",
                "x*<1 999999999>",
                "[[x*999]*999]*999",
                "~*999999999",
                "[".repeat(10_000),
                "x(".repeat(10_000),
                "{x}%".repeat(10_000),
                "x" + "(1,1)".repeat(10_000),
                "x" + "?".repeat(90_000),
                "x" + ":[a,b]".repeat(40),
                "x" + "*[1,1]".repeat(40),
                "x" + ":long".repeat(100),
                "<" + "[0 .. 50000] ".repeat(1_000) + ">",
                "x(0 .. 999,1000 .. 1999)",
                "x ".repeat(50_001),
                "x".repeat(90_000));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("tooLarge")
    void whatIsPastALimitIsRefusedWithThatLimit(String text) {
        assertThatThrownBy(() -> Pattern.parse(text))
                .isInstanceOf(NotationException.class)
                .hasMessageContaining("the limit is")
                .satisfies(e -> assertThat(e.getMessage()).hasSizeLessThan(400));
    }

    @Test
    void whatCannotBeTimedExactlyIsRefusedWhenParsed() {
        for (String text :
                List.of("x" + "*1.0001".repeat(9), "x/999999999999/999999999999", "x@99999999999999999999")) {
            assertThatThrownBy(() -> Pattern.parse(text))
                    .isInstanceOf(NotationException.class)
                    .hasMessageContaining("to time exactly");
        }
    }

    @Test
    void longDenseAndDeepPiecesAreWithinTheLimits() {
        assertThat(bars("<" + "[a b c d]@0.125 e@1.375 ".repeat(4_000) + ">*96", 1, 0))
                .hasSize(320);
        assertThat(bars("<x*<" + List.rangeClosed(1, 500).mkString(" ") + ">>", 3, 0))
                .hasSize(6);
        assertThat(bars("<a ".repeat(64) + ">".repeat(64), 4, 0)).hasSize(4);
        assertThat(bars("[a@0.333 [b@0.1234 c@0.8766]@0.667]*1.01", 1, 0)).hasSize(4);
        assertThat(bars("x*100000", 1, 0)).hasSize(100_000);
    }

    @Test
    void aQuestionMarkDropsEachEventWithItsProbability() {
        assertThat(bars("x*8?", 1_000, 1).size() / 8_000.0).isCloseTo(0.5, within(0.02));
        assertThat(bars("x?0.2*8", 1_000, 1).size() / 8_000.0).isCloseTo(0.8, within(0.02));
        assertThat(bars("x*8??", 1_000, 1).size() / 8_000.0).isCloseTo(0.25, within(0.02));
        assertThat(bars("x*8?0", 10, 1)).hasSize(80);
        assertThat(bars("x*8?1", 10, 1)).isEmpty();
    }

    @Test
    void aBarPicksOneWholeSequenceInEachOfItsOwnCyclesWhateverTheWeights() {
        var picks = bars("[a@9 | b c]*4", 1_000, 1).map(Onset::value);
        assertThat(picks.count("a"::equals)).isBetween(1_900, 2_100);
        assertThat(picks.mkString().replace("bc", "a")).isEqualTo("a".repeat(4_000));
    }

    @Test
    void chanceFollowsTheSeed() {
        for (String text : List.of("x*16?", "a|b|c")) {
            assertThat(bars(text, 16, 1)).isEqualTo(bars(text, 16, 1)).isNotEqualTo(bars(text, 16, 2));
        }
    }

    @Test
    void aTextInUseIsParsedOnceWhileOthersAreForgotten() {
        var cache = new ParseCache<>(Pattern::of);
        Pattern<String> used = cache.parse("a b");
        Pattern<String> unused = cache.parse("c d");
        for (int i = 0; i < 10_000; i++) {
            cache.parse("x" + i);
            assertThat(cache.parse("a b")).isSameAs(used);
        }
        assertThat(cache.parse("c d")).isNotSameAs(unused);
        assertThat(Pattern.parse("e f")).isSameAs(Pattern.parse("e f"));
    }

    private static Seq<Onset<String>> bars(String text, int count, long seed) {
        return Pattern.parse(text).onsets(Fraction.ZERO, Fraction.of(count), seed);
    }
}
