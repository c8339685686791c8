package dev.downbeat.clock;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * All that a score sees of a game on one tick. A world is one.
 *
 * @param <S> the game's state
 */
public interface Moment<S> {
    /** Returns a moment with this state and these hits, to drive a score without a game. */
    static <S> Moment<S> of(S state, Strike<?>... hits) {
        record Plain<S>(S state, Seq<Strike<?>> hits) implements Moment<S> {}
        return new Plain<>(state, List.of(hits));
    }

    /** Returns the game's state, after all of the tick's changes. */
    S state();

    /** Returns the hits asked for on this tick, oldest first. */
    Seq<Strike<?>> hits();

    /** A hit that loops for as long as its carrier, such as an entity with that id, has it. */
    record Carried(long carrier, Hit<Void> hit) {}

    /** Returns the sounds that are being carried, each with the pan and the gain that it has now. */
    default Seq<Carried> carried() {
        return List.empty();
    }

    /** Returns the state on the tick before, if a chapter starts on this one. A score that begins here needs it. */
    default Option<S> stateBeforeChapter() {
        return Option.none();
    }
}
