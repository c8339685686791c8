package dev.downbeat.examples.duel;

import dev.downbeat.arcade.Save;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.LinkedHashSet;
import io.vavr.collection.Map;
import io.vavr.collection.Set;

/**
 * What is kept between runs.
 *
 * @param best the best accuracy with which each boss was beaten on normal
 * @param lessons the difficulties whose lesson has been passed
 */
record Profile(Map<Boss, Integer> best, Map<Boss, Integer> bestOnHard, Set<Difficulty> lessons) {
    static final Profile NEW = new Profile(LinkedHashMap.empty(), LinkedHashMap.empty(), LinkedHashSet.empty());
    static final Save<Profile> SAVE = Save.of(NEW);

    Profile after(Setup won, int accuracy) {
        Map<Boss, Integer> bests = bestOn(won.difficulty()).put(won.boss(), accuracy, Math::max);
        return won.difficulty() == Difficulty.HARD
                ? new Profile(best, bests, lessons)
                : new Profile(bests, bestOnHard, lessons);
    }

    Profile taught(Difficulty difficulty) {
        return new Profile(best, bestOnHard, lessons.add(difficulty));
    }

    Map<Boss, Integer> bestOn(Difficulty difficulty) {
        return difficulty == Difficulty.HARD ? bestOnHard : best;
    }

    boolean knows(Difficulty difficulty) {
        return lessons.contains(difficulty) || bestOn(difficulty).containsKey(Boss.ENGINE);
    }

    /** A boss is met once the one before it has been beaten, at either difficulty. */
    boolean mayFight(Boss boss) {
        return boss == Boss.ENGINE
                || best.merge(bestOnHard)
                        .keySet()
                        .exists(beaten -> beaten.next().contains(boss));
    }
}
