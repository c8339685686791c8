package dev.downbeat.world;

import dev.downbeat.clock.Tempo;
import dev.downbeat.clock.internal.queue.Blame;
import java.time.Duration;

/**
 * A game's own code threw, or broke a rule of the engine. The message names the rule or kind, and the bar:beat.
 *
 * <p>A change in place is always found in the state, except within the items of a collection of over 20,000; entities'
 * data and events are only sampled. A kind that is changed on its way to a spawn, as in
 * {@code ROCK.radius(30).at(place)}, is found once the original is used too.
 */
public final class GameFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String culprit;
    private final Duration time;

    GameFailure(String culprit, Tempo tempo, Duration time, Throwable cause) {
        super(culprit + " failed at " + tempo.barAndBeatAt(time) + ": " + describe(Blame.explained(cause)), cause);
        this.culprit = culprit;
        this.time = time;
    }

    /** Returns whose code it was, such as {@code rule "fire"} or {@code kind "rock"}. */
    public String culprit() {
        return culprit;
    }

    /** Returns the game time of the failure. */
    public Duration time() {
        return time;
    }

    private static String describe(Throwable cause) {
        boolean speaksForItself = cause instanceof IllegalArgumentException || cause instanceof IllegalStateException;
        return speaksForItself && cause.getMessage() != null ? cause.getMessage() : cause.toString();
    }
}
