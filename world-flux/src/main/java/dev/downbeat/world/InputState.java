package dev.downbeat.world;

import dev.downbeat.streams.internal.Contents;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.internal.snapshot.HeldInput;

/** The controls, stick and pointer on one tick. Asking about a control that the game does not list is an error. */
public final class InputState {
    static {
        Contents.declare(InputState.class, it -> it.held.contents());
    }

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
     * Returns the stick's tilt, of length 0 to 1, from a drag in the left half of the screen. While it is centred, the
     * controls left, right, up or thrust, and down tilt it instead.
     */
    public Vec stick() {
        return held.stick();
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
