package dev.downbeat.examples.platformer;

import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.kit.Phase;
import dev.downbeat.world.kit.Phased;

/**
 * The state of a game.
 *
 * @param stage which of the levels is being played, from 0
 * @param cleared whether its record has been reached
 * @param notes how many have been collected on this level
 * @param checkpoint where the hero comes back after a fall
 */
public record Run(Phase phase, int stage, boolean cleared, int hearts, int notes, int score, Vec checkpoint)
        implements Phased {
    static final int MAX_HEARTS = 5;
    static final Run TITLE = new Run(Phase.TITLE, 0, false, MAX_HEARTS, 0, 0, Vec.ZERO);

    private static final int NOTE_POINTS = 10;
    private static final int HEART_POINTS = 100;

    Level level() {
        return Level.ALL.get(stage);
    }

    boolean isOn(int level) {
        return stage == level && !cleared;
    }

    Run entering(int next) {
        return new Run(
                Phase.PLAYING,
                next,
                false,
                hearts,
                0,
                score,
                Level.ALL.get(next).start());
    }

    Run collected() {
        return new Run(phase, stage, cleared, hearts, notes + 1, score + NOTE_POINTS, checkpoint);
    }

    Run scored(int points) {
        return new Run(phase, stage, cleared, hearts, notes, score + points, checkpoint);
    }

    Run savedAt(Vec place) {
        return new Run(phase, stage, cleared, hearts, notes, score, place);
    }

    Run hurt() {
        return new Run(
                hearts > 1 ? phase : Phase.OVER, stage, cleared, Math.max(0, hearts - 1), notes, score, checkpoint);
    }

    /** The hearts that are left are worth points, and one is given back. */
    Run finished() {
        Phase next = stage == Level.ALL.size() - 1 ? Phase.OVER : phase;
        return new Run(
                next, stage, true, Math.min(MAX_HEARTS, hearts + 1), notes, score + hearts * HEART_POINTS, checkpoint);
    }
}
