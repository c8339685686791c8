package dev.downbeat.world.internal.running;

import dev.downbeat.world.internal.snapshot.Effect;
import dev.downbeat.world.internal.snapshot.Effects;
import dev.downbeat.world.internal.snapshot.Occurrence;
import java.util.ArrayList;

/** What has happened since the last snapshot. It tells the rules as they go, and the next snapshot at the end. */
final class TickReport {
    private final Lives lives;
    private final Topics topics;
    private final Retelling retelling;
    /** Made anew on each tick, since storing into an old list costs a collector barrier each time. */
    private ArrayList<Effect> told = new ArrayList<>();

    private int announced;
    private boolean hasSound;
    private boolean cleared;

    TickReport(Lives lives, Topics topics, Retelling retelling) {
        this.retelling = retelling;
        this.lives = lives;
        this.topics = topics;
    }

    void add(Effect effect) {
        if (effect instanceof Effect.Clearing) {
            cleared = true;
        } else if (!(effect instanceof Effect.Feeling)) {
            hasSound |= effect instanceof Effect.Sound;
            told.add(effect);
        }
    }

    boolean hasSound() {
        return hasSound;
    }

    void announce() {
        while (announced < told.size()) {
            announce(told.get(announced++));
        }
        if (cleared) {
            cleared = false;
            lives.forgetCleared();
        }
        lives.announceReturns();
    }

    void announce(Effect effect) {
        if (effect instanceof Occurrence occurrence && occurrence.entity() != null) {
            retelling.note(effect);
            lives.announce(occurrence);
        } else if (effect instanceof Effect.Emission emission) {
            retelling.note(effect);
            topics.announce(emission);
        }
    }

    Effects close() {
        Effects effects = Effects.told(told);
        told = new ArrayList<>();
        announced = 0;
        hasSound = false;
        return effects;
    }
}
