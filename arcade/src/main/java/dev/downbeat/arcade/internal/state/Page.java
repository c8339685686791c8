package dev.downbeat.arcade.internal.state;

import dev.downbeat.arcade.internal.controls.Gesture;
import dev.downbeat.arcade.shell.PauseMenu;
import dev.downbeat.music.Score;
import dev.downbeat.world.Game;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.picture.Picture;
import io.vavr.control.Option;
import java.util.function.BiFunction;

/** What stands in front of a game that is held. */
public interface Page {
    Picture picture(State state, Vec size);

    /** Takes one of the controls that {@link PauseMenu#press} does. */
    State press(State state, Control control);

    default State point(State state, Vec place) {
        return state;
    }

    /** Hears that the pointer's button is up. */
    default State letGo(State state) {
        return state;
    }

    /** Takes a key or a button as it is, before anyone else may, if this page is waiting for one. */
    default Option<State> capture(State state, Gesture gesture) {
        return Option.none();
    }

    /** Hears that a frame has been shown. */
    default void painted(State state) {}

    default Option<Interlude<?>> interlude() {
        return Option.none();
    }

    /**
     * A small game that plays through the speaker, on a clock of its own, for as long as a page is in front.
     *
     * @param seen what each of its worlds does to the state
     */
    record Interlude<T>(Game<T> game, Score<T> score, BiFunction<State, World<T>, State> seen) {}
}
