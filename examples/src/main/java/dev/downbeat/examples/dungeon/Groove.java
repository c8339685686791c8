package dev.downbeat.examples.dungeon;

import static java.time.Duration.ofMillis;

import dev.downbeat.clock.Judged;
import java.time.Duration;

/**
 * How well the player is keeping time.
 *
 * @param streak the steps in a row that were close to a beat
 * @param lastBeat the last beat that a step has used; each beat counts once
 */
public record Groove(int streak, long lastBeat) {
    static final Groove NONE = new Groove(0, Long.MIN_VALUE);
    static final Duration WINDOW = ofMillis(110);
    static final int STEPS_PER_LEVEL = 4;
    static final int MAX_MULTIPLIER = 4;

    /** Returns what damage dice and points are multiplied by, from 1 to 4. */
    public int multiplier() {
        return Math.min(MAX_MULTIPLIER, 1 + streak / STEPS_PER_LEVEL);
    }

    Groove after(Judged<?> step) {
        long beat = step.line().floor();
        return step.within(WINDOW) && beat > lastBeat ? new Groove(streak + 1, beat) : broken();
    }

    /** A wound costs one level of the multiplier. */
    Groove shaken() {
        return new Groove(Math.max(0, multiplier() - 2) * STEPS_PER_LEVEL, lastBeat);
    }

    Groove broken() {
        return new Groove(0, lastBeat);
    }

    /** Off the beat a blow is feeble, so hammering the keys does not pay. */
    String damage() {
        return streak == 0 ? "d2-1" : multiplier() + "d4";
    }
}
