package dev.downbeat.streams.internal.pattern;

import dev.downbeat.streams.Fraction;
import java.util.List;
import java.util.Locale;

/**
 * Upper bounds on what playing a node takes, worked out as the node is built. One that is past a limit cannot be made,
 * so a pattern that exists can always be queried.
 *
 * @param rate with {@code burst}: any n cycles hold at most {@code rate * n + burst} steps, rests included
 * @param layers how many events can sound at once
 * @param grain the largest denominator of an edge
 * @param reach the longest event or inner cycle, in cycles
 * @param depth how deep the tree of nodes is
 */
public record Load(double rate, double burst, double layers, double grain, double reach, int depth) {
    static final int MAX_STEPS_PER_BAR = 100_000;
    static final int MAX_DEPTH = 256;

    /** Every position within this many bars of zero fits a {@link Fraction}. */
    static final int EXACT_BARS = 1_000_000;

    static final Load WORD = new Load(1, 0, 1, 1, 1, 0);

    public Load {
        requireSteps(rate + burst);
        if (depth > MAX_DEPTH) {
            throw new IllegalArgumentException("too many operators on one another; the limit is " + MAX_DEPTH);
        }
        if (grain * (EXACT_BARS + 4 * reach) > 0x1p62) {
            throw tooFine();
        }
    }

    public static void requireSteps(double perBar) {
        if (Math.floor(perBar) > MAX_STEPS_PER_BAR) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT, "up to %,.0f steps in one bar; the limit is %,d", perBar, MAX_STEPS_PER_BAR));
        }
    }

    public static IllegalArgumentException tooFine() {
        return new IllegalArgumentException("too fine or too slow to time exactly; try rounder speeds and weights");
    }

    /** The load of playing all of the nodes at once. */
    static Load ofAll(List<? extends PatternNode<?>> nodes) {
        Load most = ofAny(nodes);
        double rate = 0;
        double burst = 0;
        double layers = 0;
        for (PatternNode<?> node : nodes) {
            rate += node.load.rate;
            burst += node.load.burst;
            layers += node.load.layers;
        }
        return new Load(rate, burst, layers, most.grain, most.reach, most.depth);
    }

    /** The load of playing any one of the nodes in each cycle. */
    static Load ofAny(List<? extends PatternNode<?>> nodes) {
        Load most = WORD;
        for (PatternNode<?> node : nodes) {
            Load one = node.load;
            most = new Load(
                    Math.max(most.rate, one.perCycle()),
                    0,
                    Math.max(most.layers, one.layers),
                    Math.max(most.grain, one.grain),
                    Math.max(most.reach, one.reach),
                    Math.max(most.depth, one.depth + 1));
        }
        return most;
    }

    public double perCycle() {
        return rate + burst;
    }

    /** The same load, one node further down. */
    Load wrapped() {
        return new Load(rate, burst, layers, grain, reach, depth + 1);
    }

    public Load faster(Fraction speed) {
        // A cycle that does not line up with the inner ones also touches a part of one at either end.
        double ends = (speed.numerator() == 1 ? 1 : 2) * (1 - 1.0 / speed.denominator());
        double factor = speed.toDouble();
        return new Load(
                rate * factor,
                burst + rate * ends,
                layers,
                grain * speed.numerator(),
                Math.max(1, reach / factor),
                depth + 1);
    }

    /** The load of cutting this node's events wherever those of another begin or end. */
    Load cutBy(Load other) {
        return new Load(
                perCycle() * other.layers + (other.perCycle() - 1) * layers,
                0,
                layers * other.layers,
                Math.max(grain, other.grain),
                Math.max(reach, other.reach),
                Math.max(depth, other.depth) + 1);
    }

    Load withPerCycle(double steps) {
        return new Load(steps, 0, layers, grain, reach, depth);
    }

    Load finer(double factor) {
        return new Load(rate, burst, layers, grain * factor, reach, depth);
    }

    Load withReach(double cycles) {
        return new Load(rate, burst, layers, grain, cycles, depth);
    }
}
