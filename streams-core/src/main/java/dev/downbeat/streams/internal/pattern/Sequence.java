package dev.downbeat.streams.internal.pattern;

import dev.downbeat.streams.Fraction;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;

/** Steps one after another, lap after lap. In lap n, each slot shows cycle n of its step, stretched to fit. */
public final class Sequence<T> extends PatternNode<T> {
    /** A node and its share of a lap, which is above zero. */
    public record Step<T>(PatternNode<T> node, Fraction weight) {}

    private final List<Step<T>> steps;

    /** Where each slot starts within a lap, in cycles, and then where the last one ends. */
    private final Fraction[] edges;

    private final Fraction lapsPerCycle;

    private Sequence(List<Step<T>> steps, Fraction[] edges) {
        super(loadOf(steps, edges));
        this.steps = steps;
        this.edges = edges;
        this.lapsPerCycle = Fraction.ONE.dividedBy(edges[steps.size()]);
    }

    /** One lap a cycle: {@code [a b c]}. */
    public static <T> PatternNode<T> squeezed(List<Step<T>> steps) {
        return steps.isEmpty() ? Cells.rest() : of(steps, Fraction.ONE.dividedBy(weightOf(steps)));
    }

    /** One unit of weight a cycle: {@code <a b c>}. */
    public static <T> PatternNode<T> alternating(List<Step<T>> steps) {
        return steps.isEmpty() ? Cells.rest() : of(steps, Fraction.ONE);
    }

    public static Fraction weightOf(List<? extends Step<?>> steps) {
        return steps.stream().map(Step::weight).reduce(Fraction.ZERO, Fraction::plus);
    }

    private static <T> PatternNode<T> of(List<Step<T>> steps, Fraction cyclesPerWeight) {
        var edges = new Fraction[steps.size() + 1];
        edges[0] = Fraction.ZERO;
        for (int i = 0; i < steps.size(); i++) {
            edges[i + 1] = edges[i].plus(steps.get(i).weight().times(cyclesPerWeight));
        }
        boolean plain = steps.size() == 1 && edges[1].equals(Fraction.ONE);
        return plain ? steps.get(0).node() : new Sequence<>(steps, edges);
    }

    @Override
    void play(Cycle cycle, Span asked, long seed, Consumer<Fragment<T>> out) {
        for (Cycle lap = cycle.faster(lapsPerCycle).firstIn(asked); lap.startsIn(asked); lap = lap.next()) {
            int index = slotAt(asked.begin(), lap, cycle);
            Fraction begin = edge(index, lap, cycle);
            for (; index < steps.size() && begin.isBefore(asked.end()); index++) {
                var slot = new Span(begin, edge(index + 1, lap, cycle));
                steps.get(index).node().play(Cycle.of(lap.number(), slot), slot.within(asked), seed, out);
                begin = slot.end();
            }
        }
    }

    private Fraction edge(int index, Cycle lap, Cycle cycle) {
        return index == 0 ? lap.begin() : lap.begin().plus(edges[index].times(cycle.length()));
    }

    private int slotAt(Fraction position, Cycle lap, Cycle cycle) {
        int low = 0;
        int high = position.isAfter(lap.begin()) ? steps.size() - 1 : 0;
        while (low < high) {
            int middle = (low + high + 1) / 2;
            if (edge(middle, lap, cycle).isAfter(position)) {
                high = middle - 1;
            } else {
                low = middle;
            }
        }
        return low;
    }

    private static <T> Load loadOf(List<Step<T>> steps, Fraction[] edges) {
        Load most = Load.ofAny(steps.stream().map(Step::node).toList());
        Fraction lap = edges[steps.size()];
        double perLap = 0;
        double grain = 1;
        double reach = Math.max(1, lap.toDouble());
        double narrowest = Double.MAX_VALUE;
        boolean onBarLines = true;
        for (int i = 0; i < steps.size(); i++) {
            Load step = steps.get(i).node().load;
            double width = edges[i + 1].minus(edges[i]).toDouble();
            perLap += step.perCycle();
            grain = Math.max(grain, step.grain() * commonDenominator(lap, edges[i], edges[i + 1]));
            reach = Math.max(reach, step.reach() * width);
            narrowest = Math.min(narrowest, width);
            onBarLines &= edges[i + 1].isWhole();
        }
        double slotsPerCycle = onBarLines ? 1 : Math.ceil(1 / narrowest) + 1;
        double lapsTouched = lap.isWhole() ? 1 : Math.ceil(1 / lap.toDouble()) + 1;
        double perCycle = Math.min(slotsPerCycle * most.perCycle(), lapsTouched * perLap);
        return new Load(perCycle, 0, most.layers(), grain, reach, most.depth());
    }

    private static double commonDenominator(Fraction... fractions) {
        BigInteger common = BigInteger.ONE;
        for (Fraction fraction : fractions) {
            var next = BigInteger.valueOf(fraction.denominator());
            common = common.multiply(next.divide(common.gcd(next)));
        }
        return common.doubleValue();
    }
}
