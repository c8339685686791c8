package dev.downbeat.examples.dungeon;

import dev.downbeat.streams.Rng;
import dev.downbeat.world.kit.Phase;
import dev.downbeat.world.kit.Phased;
import java.util.function.UnaryOperator;

/**
 * The state of a game.
 *
 * @param floors what this game's floors are built from; no fight draws on it
 * @param depth the floor's number, from 1
 */
public record Crawl(Phase phase, Rng floors, int depth, int health, int score, boolean hasKey, Groove groove)
        implements Phased {
    static final int MAX_HEALTH = 12;
    static final Crawl TITLE = new Crawl(Phase.TITLE, Rng.seeded(0), 1, MAX_HEALTH, 0, false, Groove.NONE);

    Crawl withFloors(Rng fork) {
        return new Crawl(phase, fork, depth, health, score, hasKey, groove);
    }

    Crawl restarted() {
        return new Crawl(Phase.PLAYING, floors.fork("next game"), 1, MAX_HEALTH, 0, false, Groove.NONE);
    }

    Crawl descended() {
        return new Crawl(phase, floors, depth + 1, health, score, false, groove);
    }

    Crawl withKey() {
        return new Crawl(phase, floors, depth, health, score, true, groove);
    }

    Crawl withGroove(UnaryOperator<Groove> change) {
        return new Crawl(phase, floors, depth, health, score, hasKey, change.apply(groove));
    }

    Crawl scored(int points) {
        return new Crawl(phase, floors, depth, health, score + points * groove.multiplier(), hasKey, groove);
    }

    Crawl healed(int amount) {
        return new Crawl(phase, floors, depth, Math.min(MAX_HEALTH, health + amount), score, hasKey, groove);
    }

    Crawl wounded(int amount) {
        int left = Math.max(0, health - amount);
        return new Crawl(left == 0 ? Phase.OVER : phase, floors, depth, left, score, hasKey, groove.shaken());
    }
}
