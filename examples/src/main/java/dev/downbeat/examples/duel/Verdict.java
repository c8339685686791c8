package dev.downbeat.examples.duel;

import dev.downbeat.clock.Cue;
import dev.downbeat.clock.Match;
import io.vavr.control.Option;
import java.time.Duration;

/** How a player met an attack, or failed to. */
record Verdict(int player, Move move, Timing timing, Option<Cue<Attack>> attack) {
    static final Duration WINDOW = Duration.ofMillis(100);
    private static final Duration PERFECT_WINDOW = Duration.ofMillis(40);

    enum Timing {
        PERFECT,
        EARLY,
        LATE,
        MISS,
        /** A move with nothing to meet. */
        STRAY,
        /** A long note, kept to its end. */
        HELD,
        DROPPED
    }

    static Verdict of(int player, Move move, Match<Attack, ?> match) {
        return new Verdict(player, move, timingOf(match), match.cue());
    }

    boolean isHit() {
        return !isMiss() && timing != Timing.STRAY;
    }

    boolean isMiss() {
        return timing == Timing.MISS || timing == Timing.DROPPED;
    }

    private static Timing timingOf(Match<?, ?> match) {
        if (!match.isHit()) {
            return match.isMiss() ? Timing.MISS : Timing.STRAY;
        }
        return match.offset().abs().compareTo(PERFECT_WINDOW) <= 0
                ? Timing.PERFECT
                : match.offset().isNegative() ? Timing.EARLY : Timing.LATE;
    }
}
