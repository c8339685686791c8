package dev.downbeat.world;

import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** The controls, stick and pointer on one tick. Asking about a control that the game does not list is an error. */
public final class InputState {
    static final int MAX_CONTROLS = Long.SIZE;

    private final Array<Control> controls;
    private final long down;
    private final long pressed;
    private final long released;
    private final Vec stick;
    private final Vec pointer;

    InputState(Seq<Control> controls) {
        this(controls.toArray(), 0, 0, 0, Vec.ZERO, Vec.ZERO);
    }

    private InputState(Array<Control> controls, long down, long pressed, long released, Vec stick, Vec pointer) {
        this.controls = controls;
        this.down = down;
        this.pressed = pressed;
        this.released = released;
        this.stick = stick;
        this.pointer = pointer;
    }

    /** Tells whether a control is held. */
    public boolean down(Control control) {
        return (down & bit(control)) != 0;
    }

    /** Tells whether a control went down since the last tick, even if it is up again. */
    public boolean pressed(Control control) {
        return (pressed & bit(control)) != 0;
    }

    /** Tells whether a control came up since the last tick. */
    public boolean released(Control control) {
        return (released & bit(control)) != 0;
    }

    /**
     * Returns -1 while only the first control is held, 1 while only the second is, and else 0. With neither held,
     * {@code axis(LEFT, RIGHT)} and {@code axis(UP, DOWN)} follow the stick.
     */
    public double axis(Control negative, Control positive) {
        if (down(negative) || down(positive)) {
            return held(positive) - held(negative);
        }
        if (negative.equals(Control.LEFT) && positive.equals(Control.RIGHT)) {
            return stick.x();
        }
        return negative.equals(Control.UP) && positive.equals(Control.DOWN) ? stick.y() : 0;
    }

    /**
     * Returns the stick's tilt, of length 0 to 1, from a drag in the left half of the screen. While it is centred, the
     * controls left, right, up or thrust, and down tilt it instead.
     */
    public Vec stick() {
        if (stick.dot(stick) > 0) {
            return stick;
        }
        int up = Math.max(held(Control.UP), held(Control.THRUST));
        return Vec.of(held(Control.RIGHT) - held(Control.LEFT), held(Control.DOWN) - up)
                .limited(1);
    }

    /** Returns the pointer's place on the screen, in world units. {@link World#pointer} allows for the camera. */
    public Vec pointer() {
        return pointer;
    }

    long heldBits() {
        return down;
    }

    Seq<Control> controls() {
        return controls;
    }

    /** Returns this same object if the input changes nothing. */
    InputState after(Input input) {
        Vec value = input.value();
        return switch (input.type()) {
            case PRESS -> {
                long bit = bit(input.control());
                yield (down & bit) != 0
                        ? this
                        : new InputState(controls, down | bit, pressed | bit, released, stick, pointer);
            }
            case RELEASE -> {
                long bit = bit(input.control());
                yield (down & bit) == 0
                        ? this
                        : new InputState(controls, down & ~bit, pressed, released | bit, stick, pointer);
            }
            case STICK ->
                value.limited(1).equals(stick)
                        ? this
                        : new InputState(controls, down, pressed, released, value.limited(1), pointer);
            case POINTER ->
                value.equals(pointer) ? this : new InputState(controls, down, pressed, released, stick, value);
            case RESIZE -> this;
        };
    }

    InputState nextTick() {
        return (pressed | released) == 0 ? this : new InputState(controls, down, 0, 0, stick, pointer);
    }

    long bit(Control control) {
        int index = indexOf(control);
        if (index < 0) {
            throw new IllegalArgumentException("\"" + control + "\" is not among the game's controls ("
                    + controls.mkString(", ") + "); list it in game.controls(...)");
        }
        return 1L << index;
    }

    private int held(Control control) {
        int index = indexOf(control);
        return index < 0 ? 0 : (int) (down >>> index) & 1;
    }

    private int indexOf(Control control) {
        for (int i = 0; i < controls.size(); i++) {
            if (controls.get(i).equals(control)) {
                return i;
            }
        }
        return -1;
    }

    @Override
    public String toString() {
        return controls.filter(this::down).mkString("holding [", ", ", "]");
    }
}
