package dev.downbeat.marbles.internal;

import dev.downbeat.clock.Cue;
import dev.downbeat.marbles.internal.Diagram.Marble;
import dev.downbeat.marbles.internal.Diagram.Timing;
import dev.downbeat.marbles.internal.Played.Mark;
import dev.downbeat.music.Note;
import dev.downbeat.streams.Fraction;
import dev.downbeat.world.Entity;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Iterator;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.Set;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One row that a case expects, and how to find what happened in its place.
 *
 * @param literal whether a digit stands for itself, unless it is given a value
 */
public record Expectation<S>(String name, Diagram expected, boolean literal, Function<Played<S>, Seq<Mark>> marks) {
    private static final char ANY = 'x';
    private static final char UNKNOWN = '?';

    /** What happened, drawn with the expected letters wherever they fit. */
    record Outcome(Expectation<?> row, Diagram happened, int firstWrongStep, Seq<Mark> there) {}

    /** Throws if a letter that was given a value looks misspelt, which would leave that value unchecked. */
    public static <S> void requireUsed(Set<Character> given, Seq<Expectation<S>> rows) {
        Set<Character> unused = given.removeAll(rows.flatMap(Expectation::letters));
        Seq<Character> valueless = rows.flatMap(row -> row.letters()
                .reject(letter ->
                        given.contains(letter) || letter == ANY || (row.literal && Character.isDigit(letter))));
        unused.find(letter -> unused.size() == given.size()
                        || valueless.exists(other -> Character.isDigit(other) == Character.isDigit(letter)))
                .forEach(letter -> {
                    throw new IllegalArgumentException("'" + letter + "' is given a value, but is in no expected row; "
                            + "use it there or leave its where(...) out, and write x for an event with any value");
                });
    }

    private Seq<Character> letters() {
        return expected.cells().flatMap(cell -> cell.map(Marble::letter));
    }

    Option<Outcome> failure(Played<S> played, Steps steps, Map<Character, Object> values) {
        Map<Integer, ? extends Seq<Mark>> byStep = marks.apply(played)
                .filter(mark -> mark.position().isBefore(steps.end()))
                .sortBy(Mark::position)
                .groupBy(mark -> steps.holding(mark.position()));
        IntFunction<Seq<Mark>> in =
                step -> byStep.containsKey(step) ? byStep.get(step).get() : Array.empty();
        Diagram happened = new Diagram(
                Array.tabulate(
                        steps.count(),
                        step -> in.apply(step)
                                .zipWithIndex((mark, place) -> new Marble(
                                        letter(
                                                mark,
                                                expected.at(step).drop(place).headOption(),
                                                values),
                                        timing(mark, steps.start(step))))),
                expected.dividers());
        return Iterator.range(0, steps.count())
                .find(step -> !happened.at(step).equals(expected.at(step)))
                .map(step -> new Outcome(this, happened, step, in.apply(step)));
    }

    private static Timing timing(Mark mark, Fraction step) {
        return mark.position().isBefore(step)
                ? Timing.BEFORE
                : mark.position().isAfter(step) ? Timing.AFTER : Timing.ON;
    }

    private char letter(Mark mark, Option<Marble> wanted, Map<Character, Object> values) {
        String text = String.valueOf(mark.value());
        Option<Character> digit = Option.when(literal && text.matches("\\d"), () -> text.charAt(0));
        Option<Character> own = wanted.map(Marble::letter);
        if (own.exists(letter -> values.get(letter)
                .map(value -> fits(mark.value(), value))
                .getOrElse(!literal || !Character.isDigit(letter) || digit.contains(letter)))) {
            return own.get();
        }
        return values.find(each -> fits(mark.value(), each._2))
                .map(Tuple2::_1)
                .orElse(digit.filter(letter -> !values.containsKey(letter)))
                .getOrElse(own.isDefined() ? UNKNOWN : ANY);
    }

    private static boolean fits(@Nullable Object seen, Object value) {
        if (seen instanceof Note note) {
            return value instanceof Number pitch
                    ? note.pitch() == pitch.doubleValue()
                    : note.voice().equals(value);
        }
        if (seen instanceof Cue<?> cue && value.equals(cue.value())) {
            return true;
        }
        return value.equals(
                seen instanceof Entity<?> entity ? Try.of(entity::data).getOrNull() : seen);
    }
}
