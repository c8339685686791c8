package dev.downbeat.streams;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class PatternPropertiesTest {
    private static final List<String> MUSICAL = List.of("2", "3", "1", "0.5", "1.5", "5", "0");
    private static final List<String> AWKWARD = List.of("1.0001", "0.997", "7", "0.000013", "1.23456789", "9973");
    private static final List<UnaryOperator<Pattern<String>>> CHANGES = List.of(
            pattern -> pattern,
            Pattern::rev,
            pattern -> pattern.swing(4),
            pattern -> pattern.late(Fraction.of(2, 7)),
            pattern -> pattern.every(2, Pattern::rev).degrade(0.3),
            pattern -> pattern.slow(Fraction.of(5, 3)).euclid(3, 5));

    private final Dice dice = Rng.seeded(7).dice();

    @Test
    void aSpanQueriedWholeEqualsTheSameSpanInAnyPieces() {
        int parsed = 0;
        for (int i = 0; i < 1_500; i++) {
            String text = sequence(3, MUSICAL);
            parsed += ifValid(text, plain -> {
                Pattern<String> pattern =
                        dice.pick(CHANGES).apply(dice.pick(CHANGES).apply(plain));
                Seq<Fraction> cuts = List.fill(6, this::position).sorted();
                var pieces = cuts.zip(cuts.tail()).flatMap(cut -> pattern.onsets(cut._1, cut._2, 5));
                assertThat(pieces.asJava())
                        .as(text)
                        .isEqualTo(pattern.onsets(cuts.head(), cuts.last(), 5).asJava());
                assertThat(pattern.values().containsAll(pieces.map(Onset::value)))
                        .as(text)
                        .isTrue();
            });
        }
        assertThat(parsed).isGreaterThan(1_400);
    }

    @Test
    void whatParsesCanBeQueriedAMillionBarsOut() {
        int parsed = 0;
        for (int i = 0; i < 1_000; i++) {
            String text = sequence(3, i % 2 == 0 ? AWKWARD : AWKWARD.appendAll(MUSICAL));
            parsed += ifValid(text, pattern -> {
                Fraction from = Fraction.of(dice.pick(List.of(-1, 1)) * (long) dice.between(900_000, 999_999));
                assertThat(pattern.onsets(from, from.plus(Fraction.of(1, 7)))
                                .map(Onset::length)
                                .asJava())
                        .as(text)
                        .noneMatch(length -> length.signum() <= 0);
            });
        }
        assertThat(parsed).as("some parse and some are refused").isBetween(250, 950);
    }

    @Test
    void randomTextThrowsNothingButTheSyntaxError() {
        var tokens = List.ofAll("ab01239~-_.,|[]<>{}()*/:@!?%^#+ \n\t\0é太\ud83d".toCharArray())
                .map(String::valueOf)
                .appendAll(List.of(" .. ", "(3,8)", "99999999999999999999", "0.5", " x", " x", " 2"));
        int parsed = 0;
        for (int i = 0; i < 30_000; i++) {
            var text = new StringBuilder(dice.chance(0.5) ? sequence(1, MUSICAL) : "");
            for (int edits = dice.between(1, 4); edits > 0; edits--) {
                text.insert(dice.between(0, text.length()), dice.pick(tokens));
            }
            parsed += ifValid(text.toString(), pattern -> pattern.onsets(Fraction.ZERO, Fraction.of(1, 8)));
        }
        assertThat(parsed).as("some parse and some are refused").isBetween(3_000, 27_000);
    }

    private static int ifValid(String text, Consumer<Pattern<String>> check) {
        Pattern<String> pattern;
        try {
            pattern = Pattern.parse(text);
        } catch (NotationException refused) {
            assertThat(refused.index()).isBetween(0, text.length());
            return 0;
        }
        check.accept(pattern);
        return 1;
    }

    /** Either on a musical line, or as fine as a position made from nanoseconds. */
    private Fraction position() {
        return dice.chance(0.5)
                ? Fraction.of(dice.between(-24, 48), 12)
                : Fraction.of((long) (dice.between(-2.0, 4.0) * 1e18), 999_999_999_999_999_989L);
    }

    private String sequence(int depth, List<String> numbers) {
        return List.fill(dice.between(1, 3), () -> term(depth, numbers) + operator(numbers))
                .mkString(" ");
    }

    private String term(int depth, List<String> numbers) {
        return switch (depth == 0 ? 0 : dice.between(0, 7)) {
            case 1 -> "[" + sequence(depth - 1, numbers) + "]";
            case 2 -> "<" + sequence(depth - 1, numbers) + ">";
            case 3 -> "{" + sequence(depth - 1, numbers) + "}%" + argument(numbers);
            case 4 -> "[" + sequence(depth - 1, numbers) + dice.pick(List.of(",", "|", " . ")) + "y z]";
            case 5 -> "[" + argument(MUSICAL) + " .. " + argument(MUSICAL) + "]";
            default -> dice.pick(List.of("a", "b", "c", "~"));
        };
    }

    private String operator(List<String> numbers) {
        return switch (dice.between(0, 11)) {
            case 0 -> "*" + argument(numbers);
            case 1 -> "/" + argument(numbers);
            case 2 -> ":" + argument(numbers);
            case 3 -> "@" + dice.pick(numbers);
            case 4 -> "!" + dice.between(1, 3);
            case 5 -> dice.pick(List.of("(3,8)", "(<2 -1>,[3 5],<0 1>)"));
            case 6 -> "?";
            default -> "";
        };
    }

    private String argument(List<String> numbers) {
        return dice.pick(List.of("A", "A", "<A B>", "[A B]", "[A,B]", "[A|B]", "[A B]/3"))
                .replace("A", dice.pick(numbers))
                .replace("B", dice.pick(numbers));
    }
}
