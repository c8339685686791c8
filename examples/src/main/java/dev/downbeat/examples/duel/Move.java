package dev.downbeat.examples.duel;

import static dev.downbeat.world.input.Control.FIRE;
import static dev.downbeat.world.input.Control.LEFT;
import static dev.downbeat.world.input.Control.RIGHT;
import static dev.downbeat.world.input.Control.UP;

import dev.downbeat.world.input.Control;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** What a player can do. Each meets one kind of attack. */
enum Move {
    /** Over a drum's shockwave. */
    JUMP,
    /** A bell's blade. */
    PARRY,
    /** The answer to a low sung note. */
    LOW,
    HIGH;

    static final Seq<Move> ALL = Array.of(values());

    private static final Seq<Control> FIRST =
            Array.of(UP, FIRE.boundTo("Space", "Enter", "Down", "S").withoutClicks(), LEFT, RIGHT);
    private static final Seq<Control> SECOND = FIRST.zipWith(
            Array.of("I", "K", "J", "L"), (control, key) -> control.forPlayer(2).boundTo(key));

    Control control(int player) {
        return (player == 1 ? FIRST : SECOND).get(ALL.indexOf(this));
    }

    static Control[] otherControls() {
        return FIRST.tail().appendAll(SECOND).toJavaArray(Control[]::new);
    }
}
