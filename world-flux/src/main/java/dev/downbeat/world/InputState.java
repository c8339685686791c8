package dev.downbeat.world;

import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.internal.snapshot.HeldInput;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** The controls, stick and pointer on one tick. Asking about a control that the game does not list is an error. */
public final class InputState {
    private final HeldInput held;

    InputState(HeldInput held) {
        this.held = held;
    }

    /** Tells whether a control is held. */
    public boolean down(Control control) {
        return held.down(control);
    }

    /** Tells whether a control went down since the last tick, even if it is up again. */
    public boolean pressed(Control control) {
        return held.pressed(control);
    }

    /** Tells whether a control came up since the last tick. */
    public boolean released(Control control) {
        return held.released(control);
    }

    /**
     * Returns -1 while only the first control is held, 1 while only the second is, and else 0. With neither held,
     * {@code axis(LEFT, RIGHT)} and {@code axis(UP, DOWN)} follow the stick.
     */
    public double axis(Control negative, Control positive) {
        return held.axis(negative, positive);
    }

    /**
     * Returns the stick's tilt, of length 0 to 1, from a gamepad or a drag in the left half of the screen. While it is centred, the
     * controls left, right, up or thrust, and down tilt it instead.
     */
    public Vec stick() {
        return held.stick(1);
    }

    /** Like {@link #stick()}, for one of the players 1 to 4 and {@link Control#forPlayer their controls}. */
    public Vec stick(int player) {
        return held.stick(player);
    }

    /** Returns the tilt of a gamepad's right stick, of length 0 to 1. {@link World#aim} also follows the mouse. */
    public Vec rightStick() {
        return held.rightStick(1);
    }

    /** Like {@link #rightStick()}, for one of the players 1 to 4. */
    public Vec rightStick(int player) {
        return held.rightStick(player);
    }

    /**
     * Returns what to tell the player to press, such as {@code SPACE}, or {@code ← →} for two controls that go together.
     * In a drawing it follows the player's own bindings and the device last used. In a rule it is the game's first key.
     */
    public String prompt(Control... together) {
        return prompts(together).headOption().getOrElse("?");
    }

    /** Returns the {@link #prompt} and each other way to press the same, such as {@code A D}. */
    public Seq<String> prompts(Control... together) {
        return held.prompts().ways(Array.of(together));
    }

    /** Returns the pointer's place on the screen, in world units. {@link World#pointer} allows for the camera. */
    public Vec pointer() {
        return held.pointer();
    }

    @Override
    public String toString() {
        return held.toString();
    }
}
