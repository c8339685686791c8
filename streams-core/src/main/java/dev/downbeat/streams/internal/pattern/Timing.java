package dev.downbeat.streams.internal.pattern;

import dev.downbeat.streams.Fraction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The nodes that change when one other node plays. */
public final class Timing {
    private Timing() {}

    /** Runs a node at a multiple of its speed since cycle 0. Speed 0 is silence. */
    public static <T> PatternNode<T> faster(PatternNode<T> node, Fraction speed) {
        if (speed.signum() < 0) {
            throw new IllegalArgumentException(speed + " is not a speed; try a number that is 0 or more");
        }
        if (speed.signum() == 0) {
            return Cells.rest();
        }
        return speed.equals(Fraction.ONE) ? node : moved(node, node.load.faster(speed), cycle -> cycle.faster(speed));
    }

    public static <T> PatternNode<T> slower(PatternNode<T> node, Fraction factor) {
        return faster(node, factor.signum() > 0 ? Fraction.ONE.dividedBy(factor) : factor);
    }

    public static <T> PatternNode<T> later(PatternNode<T> node, Fraction cycles) {
        Load load = node.load
                .wrapped()
                .withPerCycle(node.load.perCycle() + (cycles.isWhole() ? 0 : node.load.rate()))
                .finer((double) cycles.denominator())
                .withReach(node.load.reach() + Math.abs(cycles.toDouble()));
        return moved(node, load, cycle -> cycle.later(cycles));
    }

    /** Plays each cycle of a node several times over within that cycle. */
    public static <T> PatternNode<T> repeated(PatternNode<T> node, long times) {
        Fraction speed = Fraction.of(times);
        return new PatternNode<>(node.load.withPerCycle(node.load.perCycle()).faster(speed)) {
            @Override
            void play(Cycle cycle, Span asked, long seed, Consumer<Fragment<T>> out) {
                for (Cycle copy = cycle.faster(speed).firstIn(asked); copy.startsIn(asked); copy = copy.next()) {
                    var same = new Cycle(Math.floorDiv(copy.number(), times), copy.span(), copy.length());
                    node.play(same, copy.span().within(asked), seed, out);
                }
            }
        };
    }

    public static <T> PatternNode<T> reversed(PatternNode<T> node) {
        return warped(node, node.load.wrapped(), (cycle, span) -> {
            Span mirror = cycle.span();
            return new Span(
                    mirror.end().minus(span.end().minus(mirror.begin())),
                    mirror.end().minus(span.begin().minus(mirror.begin())));
        });
    }

    /** Gives the first step of each pair a share of the pair, stretching whatever lies within the steps. */
    public static <T> PatternNode<T> swung(PatternNode<T> node, int pairsPerCycle, Fraction share) {
        Fraction half = Fraction.of(1, 2);
        Fraction rest = Fraction.ONE.minus(share);
        UnaryOperator<Fraction> swing = cycles -> {
            Fraction pairs = cycles.times(pairsPerCycle);
            Fraction phase = pairs.minus(pairs.floor());
            Fraction moved = phase.isBefore(half)
                    ? phase.times(2).times(share)
                    : share.plus(phase.minus(half).times(2).times(rest));
            return moved.plus(pairs.floor()).dividedBy(pairsPerCycle);
        };
        Load load = node.load.wrapped().finer((double) pairsPerCycle * share.denominator());
        return warped(
                node,
                load,
                (cycle, span) -> new Span(
                        cycle.positionOf(swing.apply(cycle.cyclesAt(span.begin()))),
                        cycle.positionOf(swing.apply(cycle.cyclesAt(span.end())))));
    }

    private static <T> PatternNode<T> moved(PatternNode<T> node, Load load, UnaryOperator<Cycle> move) {
        return new PatternNode<>(load) {
            @Override
            void play(Cycle cycle, Span asked, long seed, Consumer<Fragment<T>> out) {
                node.play(move.apply(cycle), asked, seed, out);
            }
        };
    }

    /** Moves a span about, in a way that maps the cycle onto itself. */
    private interface Warp {
        Span apply(Cycle cycle, Span span);
    }

    /** Plays whole cycles and cuts them afterwards, so that the edges that were asked for need no arithmetic. */
    private static <T> PatternNode<T> warped(PatternNode<T> node, Load load, Warp warp) {
        return new PatternNode<>(load) {
            @Override
            void play(Cycle cycle, Span asked, long seed, Consumer<Fragment<T>> out) {
                for (Cycle next = cycle.firstIn(asked); next.startsIn(asked); next = next.next()) {
                    Cycle one = next;
                    node.play(one, one.span(), seed, fragment -> {
                        Span part = warp.apply(one, fragment.part());
                        if (part.overlaps(asked)) {
                            Span whole = warp.apply(one, fragment.whole());
                            out.accept(new Fragment<>(whole, part.within(asked), fragment.value()));
                        }
                    });
                }
            }
        };
    }
}
