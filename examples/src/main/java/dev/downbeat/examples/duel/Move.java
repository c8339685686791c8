package dev.downbeat.examples.duel;

import dev.downbeat.world.input.Control;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** What a player can do. Each meets one kind of attack. */
enum Move {
    /** Over a drum's shockwave. */
    JUMP,
    /** A bell. */
    PARRY,
    /** The answer to a low sung note. */
    LOW,
    HIGH;

    static final Seq<Move> ALL = Array.of(values());

    /** The lanes lie as their keys do: up, right, down, and the space bar. */
    static final Seq<Move> FROM_THE_TOP = Array.of(HIGH, PARRY, LOW, JUMP);

    Control control(int player) {
        return Keys.USUAL.of(player, this);
    }
}
