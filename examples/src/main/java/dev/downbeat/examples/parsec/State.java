package dev.downbeat.examples.parsec;

import dev.downbeat.world.kit.Phase;
import dev.downbeat.world.kit.Phased;
import java.util.function.UnaryOperator;

/**
 * All that is not an entity.
 *
 * @param ships how many are left, counting the one in play
 */
public record State(Phase phase, int points, int best, int ships, Wave wave, Lift lift, Alert alert) implements Phased {
    static final State TITLE = start(Phase.TITLE, 0);

    private static State start(Phase phase, int best) {
        return new State(phase, 0, best, 5, Wave.of(1, Foe.SWOOPER), Lift.FAST, Alert.NONE);
    }

    State newGame() {
        return start(Phase.PLAYING, best);
    }

    State over() {
        return new State(Phase.OVER, points, best, ships, wave, lift, Alert.NONE);
    }

    State scoring(int more) {
        return new State(phase, points + more, Math.max(best, points + more), ships, wave, lift, alert);
    }

    State withShipLost() {
        return new State(phase, points, best, ships - 1, wave, lift, alert);
    }

    State withWave(UnaryOperator<Wave> change) {
        return new State(phase, points, best, ships, change.apply(wave), lift, alert);
    }

    State withLift(Lift lift) {
        return new State(phase, points, best, ships, wave, lift, alert);
    }

    State withAlert(Alert alert) {
        return new State(phase, points, best, ships, wave, lift, alert);
    }
}
