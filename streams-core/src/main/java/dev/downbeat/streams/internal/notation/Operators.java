package dev.downbeat.streams.internal.notation;

import dev.downbeat.streams.internal.pattern.Cells;
import dev.downbeat.streams.internal.pattern.Euclid;
import dev.downbeat.streams.internal.pattern.Joins;
import dev.downbeat.streams.internal.pattern.Load;
import dev.downbeat.streams.internal.pattern.PatternNode;
import dev.downbeat.streams.internal.pattern.Timing;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * What the notation's operators mean. An argument may be a pattern, so each of its values is checked, and its branch
 * built, here and now: nothing is left to go wrong in a query. One instance serves one text, and bounds its size.
 */
final class Operators {
    static final int MAX_VALUE_LENGTH = 256;
    static final int MAX_EXPANSION = 200_000;

    /** Past this many pairs, {@code a:b} lists each word of either side rather than each pair. */
    private static final int MAX_PAIRS_LISTED = 1_000;

    /** How far to look for pulses that outnumber their steps, when both are patterns. */
    private static final int BARS_CHECKED = 256;

    private long expansion;

    /** How many steps and values the operators have written out so far. */
    long expansion() {
        return expansion;
    }

    static String checkedValue(String value) {
        if (value.length() > MAX_VALUE_LENGTH) {
            throw new IllegalArgumentException("too long a value; the limit is " + MAX_VALUE_LENGTH + " characters");
        }
        return value;
    }

    Term faster(Term term, Term speed) {
        return term.playedAs(switched(speed, word -> Timing.faster(term.node(), Numbers.fraction(word, "a speed"))));
    }

    Term slower(Term term, Term factor) {
        return term.playedAs(switched(factor, word -> Timing.slower(term.node(), Numbers.fraction(word, "a speed"))));
    }

    Term appended(Term head, Term tail) {
        List<String> heads = head.values();
        List<String> tails = tail.values();
        if (heads.isEmpty() || tails.isEmpty()) {
            return Term.rest();
        }
        String longest = checkedValue(join(longest(heads), longest(tails)));
        if (head.constant() && tail.constant()) {
            return Term.word(longest);
        }
        long pairs = (long) heads.size() * tails.size();
        boolean everyPair = pairs <= MAX_PAIRS_LISTED;
        int listed = everyPair ? (int) pairs : Math.max(heads.size(), tails.size());
        expand(listed);
        List<String> values = IntStream.range(0, listed)
                .mapToObj(i ->
                        join(heads.get(everyPair ? i / tails.size() : i % heads.size()), tails.get(i % tails.size())))
                .distinct()
                .toList();
        return new Term(Joins.merged(head.node(), tail.node(), Operators::join), values, false);
    }

    Term range(Term from, Term to) {
        var values = new LinkedHashSet<String>();
        Map<String, PatternNode<String>> starts = branches(
                from,
                first -> Joins.clipped(to.node(), branches(to, last -> {
                    List<String> run = run(first, last);
                    values.addAll(run);
                    return Cells.of(run);
                })));
        return new Term(Joins.fitted(from.node(), starts), new ArrayList<>(values), false);
    }

    Term euclid(Term term, Term pulses, Term steps, Term rotation) {
        var misfits = new ArrayList<String>();
        PatternNode<Boolean> rhythm = switched(
                steps,
                stepsWord -> switched(pulses, pulsesWord -> {
                    int n = stepsIn(stepsWord);
                    int k = pulsesIn(pulsesWord);
                    boolean mightNotMeet = !pulses.constant() && !steps.constant() && n >= 0 && !Euclid.fits(k, n);
                    if (mightNotMeet) {
                        misfits.add(pulsesWord);
                    }
                    var euclid = new Euclid(mightNotMeet ? Integer.signum(k) * n : k, n);
                    expand(n / Long.SIZE);
                    return switched(rotation, word -> euclid.rotated(Numbers.whole(word, "a rotation")));
                }));
        if (!misfits.isEmpty()) {
            requireFitWhereTheyMeet(pulses, steps);
        }
        return term.playedAs(Euclid.sampling(rhythm, term.node()));
    }

    /** In {@code x(<3 9>,<8 16>)} the 9 never meets the 8, and only playing the two shows it. */
    private void requireFitWhereTheyMeet(Term pulses, Term steps) {
        PatternNode<List<String>> pairs = Joins.merged(pulses.node(), steps.node(), List::of);
        int perBar = (int) Math.ceil(pairs.load.perCycle());
        int bars = Math.max(1, Math.min(BARS_CHECKED, 4 * BARS_CHECKED / perBar));
        expand((long) bars * perBar);
        pairs.valuesIn(bars, pair -> Euclid.requireFit(pulsesIn(pair.get(0)), stepsIn(pair.get(1))));
    }

    private List<String> run(String firstWord, String lastWord) {
        BigDecimal first = Numbers.decimal(firstWord, "the start of a range");
        BigDecimal distance = Numbers.decimal(lastWord, "the end of a range").subtract(first);
        Load.requireSteps(distance.abs().doubleValue() + 1);
        int count = distance.abs().intValue() + 1;
        expand(count);
        return IntStream.range(0, count)
                .mapToObj(i -> Numbers.written(first.add(BigDecimal.valueOf((long) i * distance.signum()))))
                .toList();
    }

    private <T> PatternNode<T> switched(Term argument, Function<String, PatternNode<T>> branch) {
        return argument.constant()
                ? branch.apply(argument.values().get(0))
                : Joins.switched(argument.node(), branches(argument, branch));
    }

    private <T> Map<String, PatternNode<T>> branches(Term argument, Function<String, PatternNode<T>> branch) {
        expand(argument.values().size());
        var branches = new LinkedHashMap<String, PatternNode<T>>();
        argument.values().forEach(value -> branches.put(value, branch.apply(value)));
        return branches;
    }

    private void expand(long count) {
        expansion += count;
        if (expansion > MAX_EXPANSION) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "too large once ranges and arguments are written out; the limit is %,d",
                    MAX_EXPANSION));
        }
    }

    private static int pulsesIn(String word) {
        return Numbers.whole(word, "the number of pulses");
    }

    private static int stepsIn(String word) {
        return Numbers.whole(word, "the number of steps");
    }

    private static String join(String head, String tail) {
        return head + ':' + tail;
    }

    private static String longest(List<String> words) {
        return words.stream().reduce("", (a, b) -> b.length() > a.length() ? b : a);
    }
}
