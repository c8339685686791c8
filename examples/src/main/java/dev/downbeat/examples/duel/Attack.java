package dev.downbeat.examples.duel;

import dev.downbeat.streams.Fraction;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/**
 * One note of a boss's, which must be met a bar after it is played.
 *
 * @param boss whose instruments play it
 * @param eighths how long it is
 * @param echoed whether it sounds only if the player has just played it
 */
record Attack(Boss boss, Move move, int pitch, int eighths, boolean echoed) {
    /** Each move walks through A minor's pentatonic scale as the bar goes by, so that any riff is a melody. */
    private static final Seq<Seq<Integer>> RIFF_PITCHES = Array.of(
            Array.of(45, 45, 45, 45, 43, 43, 40, 40),
            Array.of(88, 86, 84, 86, 81, 84, 86, 91),
            Array.of(57, 60, 60, 62, 64, 62, 60, 55),
            Array.of(76, 74, 72, 74, 81, 79, 76, 79));

    /** What a move sounds like on an eighth of the player's own bar, and in the echo of it. */
    static Attack echoing(Move move, int eighth) {
        return new Attack(
                Boss.ECHO, move, RIFF_PITCHES.get(Move.ALL.indexOf(move)).get(eighth), 1, true);
    }

    boolean isHeld() {
        return eighths > 1;
    }

    /** For how many beats its key must stay down. The last sixteenth is left for the finger to move on. */
    Fraction held() {
        return isHeld() ? Fraction.of(2L * eighths - 1, 4) : Fraction.ZERO;
    }
}
