package dev.downbeat.examples.duel;

import io.vavr.control.Option;

/**
 * What is chosen before a fight.
 *
 * @param taught whether these players have passed the lesson since they left the title
 * @param practice what is to be practised; none for a real fight
 */
record Setup(Boss boss, Difficulty difficulty, int players, boolean taught, Option<Practice> practice) {
    static final Setup FIRST = new Setup(Boss.ENGINE, Difficulty.NORMAL, 1, false, Option.none());

    Setup boss(Boss other) {
        return new Setup(other, difficulty, players, taught, practice);
    }

    Setup difficulty(Difficulty other) {
        return new Setup(boss, other, players, taught, practice);
    }

    Setup players(int count) {
        return new Setup(boss, difficulty, count, taught, practice);
    }

    Setup taught(boolean now) {
        return new Setup(boss, difficulty, players, now, practice);
    }

    Setup practice(Option<Practice> next) {
        return new Setup(boss, difficulty, players, taught, next);
    }
}
