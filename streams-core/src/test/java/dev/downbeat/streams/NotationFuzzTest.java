package dev.downbeat.streams;

import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.testing.Fuzz;
import org.junit.jupiter.api.Test;

class NotationFuzzTest {
    @Test
    void aPatternIsPlayedOrRefused() {
        Fuzz.ofText(
                        "a ~ [b c] - . d e",
                        "<a b <c d>>*2, {x y z, p q}%4",
                        "a@3 b _ _ c!2 ! d/1.5",
                        "x(3,8,1) x(<3 -5>,8)? y?0.2",
                        "[a b | c] rock:<L S> [0 .. 3]*<2 3>")
                .rounds(2000)
                .text(NotationFuzzTest::play);
    }

    /** The two lines after the first show the text with a caret. */
    private static void play(String text) {
        try {
            Pattern.parse(text).onsets(Fraction.of(0), Fraction.of(2));
        } catch (NotationException refusal) {
            assertThat(refusal.getMessage()).hasLineCount(3);
            throw new IllegalArgumentException(
                    refusal.getMessage().lines().findFirst().orElseThrow());
        }
    }
}
