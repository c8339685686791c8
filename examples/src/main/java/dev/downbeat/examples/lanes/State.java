package dev.downbeat.examples.lanes;

import dev.downbeat.world.kit.Phase;
import dev.downbeat.world.kit.Phased;
import java.util.function.UnaryOperator;

/**
 * A performance, which runs from one bar of the clock up to another.
 *
 * @param best the most points of any earlier performance
 */
record State(Phase phase, long firstBar, long endBar, Tally tally, int best) implements Phased {
    static final State TITLE = new State(Phase.TITLE, 0, 0, Tally.FRESH, 0);

    State newGame() {
        return new State(Phase.PLAYING, 0, 0, Tally.FRESH, Math.max(best, tally.points()));
    }

    State withBest(int points) {
        return new State(phase, firstBar, endBar, tally, points);
    }

    State during(long first, long end) {
        return new State(phase, first, end, tally, best);
    }

    State tally(UnaryOperator<Tally> change) {
        return new State(phase, firstBar, endBar, change.apply(tally), best);
    }

    State over() {
        return new State(Phase.OVER, firstBar, endBar, tally, best);
    }

    boolean hasFailed() {
        return tally.groove() == 0;
    }
}
