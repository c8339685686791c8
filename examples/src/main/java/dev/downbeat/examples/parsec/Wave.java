package dev.downbeat.examples.parsec;

import io.vavr.collection.List;
import io.vavr.collection.Seq;

/**
 * How far the game has got.
 *
 * @param level counts from 1
 * @param waiting how many of this wave have yet to enter
 */
public record Wave(int level, Foe foe, int waiting) {
    static Wave of(int level, Foe foe) {
        return new Wave(level, foe, foe.count(level));
    }

    Wave next() {
        Seq<Foe> later = List.of(Foe.values()).dropUntil(foe::equals).tail();
        return later.isEmpty() ? of(level + 1, Foe.SWOOPER) : of(level, later.head());
    }

    Wave withMoreWaiting(int more) {
        return new Wave(level, foe, waiting + more);
    }

    boolean hasBegun() {
        return waiting < foe.count(level);
    }
}
