package dev.downbeat.streams.internal.notation;

import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Rng;
import dev.downbeat.streams.internal.pattern.PatternNode;
import dev.downbeat.streams.internal.pattern.Selection;
import dev.downbeat.streams.internal.pattern.Sequence;
import dev.downbeat.streams.internal.pattern.Timing;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads mini-notation by recursive descent. {@link Operators} gives the operators their meaning. */
final class Parser {
    static final int MAX_LENGTH = 100_000;
    static final int MAX_NESTING = 64;

    private record Weighted(Term term, Fraction weight) {}

    /** A postfix operator that has been read, and where it stood. */
    private record Postfix(int place, UnaryOperator<Term> change) {}

    private final Cursor cursor;
    private final Operators operators = new Operators();
    private final Rng salts;
    private int nesting;

    Parser(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new BadNotation(
                    MAX_LENGTH, String.format(Locale.ROOT, "too long; the limit is %,d characters", MAX_LENGTH));
        }
        this.cursor = new Cursor(text);
        this.salts = Rng.seeded(0).fork(text);
    }

    Term whole() {
        Term whole = cursor.blaming(0, this::body);
        if (!cursor.atEnd()) {
            throw cursor.unexpected("a step, an operator or the end");
        }
        return whole;
    }

    long salt() {
        return salts.state();
    }

    long expansion() {
        return operators.expansion();
    }

    private Term body() {
        var parts = new ArrayList<>(List.of(squeezed(sequence())));
        char separator = cursor.peek();
        long salt = salts.fork(cursor.index()).state();
        if (!isSeparator(separator)) {
            return parts.get(0);
        }
        while (cursor.take(separator)) {
            parts.add(squeezed(sequence()));
        }
        if (isSeparator(cursor.peek())) {
            throw cursor.unexpected("\"" + separator + "\" again, or [ ] to mix separators");
        }
        return switch (separator) {
            case ',' -> stacked(parts);
            case '|' -> Term.of(Selection.atRandom(nodes(parts), salt), parts);
            default ->
                squeezed(parts.stream()
                        .map(foot -> new Weighted(foot, Fraction.ONE))
                        .toList());
        };
    }

    /** Returns the steps that take any time. */
    private List<Weighted> sequence() {
        cursor.take('^');
        var steps = new ArrayList<Weighted>();
        do {
            Weighted step = step();
            if (step.weight.signum() > 0) {
                steps.add(step);
            }
        } while (cursor.atTerm());
        return steps;
    }

    private Weighted step() {
        Term term = term();
        var postfixes = new Postfixes();
        boolean more = true;
        while (more) {
            more = cursor.blaming(cursor.index(), postfixes::readOperator);
        }
        return new Weighted(postfixes.appliedTo(term), postfixes.weight);
    }

    private Term term() {
        if (!cursor.atTerm()) {
            throw cursor.unexpected("a word, a rest or an opening bracket");
        }
        return cursor.blaming(cursor.index(), () -> switch (cursor.peek()) {
            case '[' -> group();
            case '<' -> stacked(layers('>').stream().map(Parser::alternating).toList());
            case '{' -> polymeter();
            default -> word();
        });
    }

    private Term word() {
        String word = cursor.takeWord();
        return word.equals("~") || word.equals("-") ? Term.rest() : Term.word(Numbers.normalised(word));
    }

    private Term group() {
        open();
        Term body = body();
        close(']', "\"]\"");
        return body;
    }

    private Term polymeter() {
        List<List<Weighted>> layers = layers('}');
        Term oneStepACycle = stacked(layers.stream().map(Parser::alternating).toList());
        if (cursor.peek() != '%') {
            return oneStepACycle.playedAs(Timing.faster(oneStepACycle.node(), Sequence.weightOf(steps(layers.get(0)))));
        }
        if (cursor.followsSpace()) {
            throw cursor.errorAt(cursor.index(), "expected no space between \"}\" and \"%\"");
        }
        open();
        Term stepsPerCycle = term();
        nesting--;
        return operators.faster(oneStepACycle, stepsPerCycle);
    }

    private List<List<Weighted>> layers(char closing) {
        open();
        var layers = new ArrayList<List<Weighted>>();
        do {
            layers.add(sequence());
        } while (cursor.take(','));
        close(closing, "\"" + closing + (isSeparator(cursor.peek()) ? "\", or [ ] round the choices or feet" : "\""));
        return layers;
    }

    private UnaryOperator<Term> euclid() {
        open();
        Term pulses = step().term;
        cursor.expect(',', "\",\" and the number of steps, as in x(3,8)");
        Term steps = step().term;
        Term rotation = cursor.take(',') ? step().term : Term.word("0");
        close(')', "\")\"");
        return term -> operators.euclid(term, pulses, steps, rotation);
    }

    private void open() {
        if (++nesting > MAX_NESTING) {
            throw cursor.errorAt(cursor.index(), "nested too deeply; the limit is " + MAX_NESTING + " brackets");
        }
        cursor.take(cursor.peek());
    }

    private void close(char bracket, String expected) {
        cursor.expect(bracket, expected);
        nesting--;
    }

    /** The operators after one term. They are gathered first, since all its {@code !} signs act as one, at the last. */
    private final class Postfixes {
        private final List<Postfix> inOrder = new ArrayList<>();
        private @Nullable Postfix repeat;
        private Fraction weight = Fraction.ONE;
        private long copies = 1;

        boolean readOperator() {
            int place = cursor.index();
            switch (cursor.peek()) {
                case '@', '_' -> addWeight(cursor.takeSignAndNumber());
                case '!' -> addCopies(place, cursor.takeSignAndNumber());
                case '?' -> addChance(place, cursor.takeSignAndNumber());
                case '(' -> inOrder.add(new Postfix(place, euclid()));
                default -> {
                    return readOperatorWithTerm(place);
                }
            }
            return true;
        }

        Term appliedTo(Term term) {
            Term result = term;
            for (Postfix postfix : inOrder) {
                Term operand = result;
                result = cursor.blaming(postfix.place, () -> postfix.change.apply(operand));
            }
            return result;
        }

        private boolean readOperatorWithTerm(int place) {
            BinaryOperator<Term> operator;
            if (cursor.take('*')) {
                operator = operators::faster;
            } else if (cursor.take('/')) {
                operator = operators::slower;
            } else if (cursor.take(':')) {
                operator = operators::appended;
            } else if (cursor.takeRangeDots()) {
                operator = operators::range;
            } else {
                return false;
            }
            Term argument = term();
            inOrder.add(new Postfix(place, term -> operator.apply(term, argument)));
            return true;
        }

        private void addWeight(@Nullable String number) {
            weight = weight.plus(
                    number == null
                            ? Fraction.ONE
                            : Numbers.fraction(number, "a weight").minus(1));
            if (weight.signum() < 0) {
                throw new IllegalArgumentException("expected a weight of 0 or more, but it comes to " + weight);
            }
        }

        private void addCopies(int place, @Nullable String number) {
            long count = copies + (number == null ? 1 : Numbers.whole(number, "a number of copies") - 1L);
            if (count < 0) {
                throw new IllegalArgumentException("expected 0 or more copies, but it comes to " + count);
            }
            // Each copy keeps the weight that it had, so a@3!2 weighs 6.
            weight = (copies == 0 ? Fraction.ONE : weight.dividedBy(copies)).times(count);
            copies = count;
            if (repeat != null) {
                inOrder.remove(inOrder.lastIndexOf(repeat));
            }
            repeat = new Postfix(
                    place, term -> count == 0 ? Term.rest() : term.playedAs(Timing.repeated(term.node(), count)));
            inOrder.add(repeat);
        }

        private void addChance(int place, @Nullable String number) {
            double probability = number == null ? 0.5 : Double.parseDouble(number);
            long salt = salts.fork(place).state();
            inOrder.add(new Postfix(place, term -> term.playedAs(Selection.thinned(term.node(), probability, salt))));
        }
    }

    private static boolean isSeparator(char sign) {
        return sign == ',' || sign == '.' || sign == '|';
    }

    private static Term stacked(List<Term> layers) {
        return Term.of(Selection.all(nodes(layers)), layers);
    }

    private static Term squeezed(List<Weighted> sequence) {
        return Term.of(Sequence.squeezed(steps(sequence)), terms(sequence));
    }

    private static Term alternating(List<Weighted> sequence) {
        return Term.of(Sequence.alternating(steps(sequence)), terms(sequence));
    }

    private static List<Sequence.Step<String>> steps(List<Weighted> sequence) {
        return sequence.stream()
                .map(step -> new Sequence.Step<>(step.term.node(), step.weight))
                .toList();
    }

    private static List<Term> terms(List<Weighted> sequence) {
        return sequence.stream().map(Weighted::term).toList();
    }

    private static List<PatternNode<String>> nodes(List<Term> terms) {
        return terms.stream().map(Term::node).toList();
    }
}
