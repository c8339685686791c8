package dev.downbeat.examples.duel;

import dev.downbeat.arcade.Save;
import io.vavr.collection.HashMap;
import io.vavr.collection.Map;

/** What is kept between runs: the best accuracy with which each boss was beaten. */
record Profile(Map<Boss, Integer> best) {
    static final Save<Profile> SAVE = Save.of(new Profile(HashMap.empty()));

    Profile after(Boss boss, int accuracy) {
        return new Profile(best.put(boss, accuracy, Math::max));
    }

    int overall() {
        return best.values().sum().intValue() / Boss.ALL.size();
    }

    boolean mayFight(Boss boss) {
        return boss == Boss.ENGINE || best.containsKey(Boss.ALL.get(Boss.ALL.indexOf(boss) - 1));
    }
}
