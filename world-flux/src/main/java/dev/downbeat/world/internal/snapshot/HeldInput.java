package dev.downbeat.world.internal.snapshot;

import static dev.downbeat.streams.internal.Contents.parts;

import dev.downbeat.streams.internal.Contents;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.List;

/** The controls, stick and pointer on one tick, and how each input changes them. */
public final class HeldInput {
    public static final int MAX_CONTROLS = Long.SIZE;

    private final Array<Control> controls;
    private final long down;
    private final long pressed;
    private final long released;
    private final Vec stick;
    private final Vec pointer;

    public HeldInput(Seq<Control> controls) {
        this(controls.toArray(), 0, 0, 0, Vec.ZERO, Vec.ZERO);
    }

    private HeldInput(Array<Control> controls, long down, long pressed, long released, Vec stick, Vec pointer) {
        this.controls = controls;
        this.down = down;
        this.pressed = pressed;
        this.released = released;
        this.stick = stick;
        this.pointer = pointer;
    }

    public boolean down(Control control) {
        return (down & bit(control)) != 0;
    }

    public boolean pressed(Control control) {
        return (pressed & bit(control)) != 0;
    }

    public boolean released(Control control) {
        return (released & bit(control)) != 0;
    }

    public double axis(Control negative, Control positive) {
        if (down(negative) || down(positive)) {
            return held(positive) - held(negative);
        }
        if (negative.equals(Control.LEFT) && positive.equals(Control.RIGHT)) {
            return stick.x();
        }
        return negative.equals(Control.UP) && positive.equals(Control.DOWN) ? stick.y() : 0;
    }

    public Vec stick() {
        if (stick.dot(stick) > 0) {
            return stick;
        }
        int up = Math.max(held(Control.UP), held(Control.THRUST));
        return Vec.of(held(Control.RIGHT) - held(Control.LEFT), held(Control.DOWN) - up)
                .limited(1);
    }

    public Vec pointer() {
        return pointer;
    }

    public long heldBits() {
        return down;
    }

    public Seq<Control> controls() {
        return controls;
    }

    /** Returns this same object if the input changes nothing. */
    public HeldInput after(Input input) {
        Vec value = input.value();
        return switch (input.type()) {
            case PRESS -> {
                long bit = bit(input.control());
                yield (down & bit) != 0
                        ? this
                        : new HeldInput(controls, down | bit, pressed | bit, released, stick, pointer);
            }
            case RELEASE -> {
                long bit = bit(input.control());
                yield (down & bit) == 0
                        ? this
                        : new HeldInput(controls, down & ~bit, pressed, released | bit, stick, pointer);
            }
            case STICK ->
                value.limited(1).equals(stick)
                        ? this
                        : new HeldInput(controls, down, pressed, released, value.limited(1), pointer);
            case POINTER ->
                value.equals(pointer) ? this : new HeldInput(controls, down, pressed, released, stick, value);
            case RESIZE -> this;
        };
    }

    /** Its {@link Contents parts}. */
    public List<?> contents() {
        return parts(controls, down, pointer, pressed, released, stick);
    }

    public HeldInput nextTick() {
        return (pressed | released) == 0 ? this : new HeldInput(controls, down, 0, 0, stick, pointer);
    }

    public long bit(Control control) {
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
