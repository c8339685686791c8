package dev.downbeat.world.internal.snapshot;

import dev.downbeat.streams.internal.StandIn;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import io.vavr.Tuple;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.function.LongUnaryOperator;

/** The controls, stick and pointer on one tick, and how each input changes them. */
public final class HeldInput {
    static {
        // The prompts are only drawn.
        StandIn.summary(
                HeldInput.class, it -> Tuple.of(it.controls, it.down, it.pressed, it.released, it.sticks, it.pointer));
    }

    public static final int MAX_CONTROLS = Long.SIZE;

    private static final int PLAYERS = 4;

    /** Where the right sticks and the aims come among the sticks. They are left off until someone uses one. */
    private static final int RIGHT_STICKS = PLAYERS;

    private static final int AIMS = 2 * PLAYERS;

    /** A stick that springs back wanders near the middle, which must not turn the aim. */
    private static final double LEAST_AIM = 0.25;

    private static final Array<Vec> CENTRED = Array.fill(PLAYERS, Vec.ZERO);
    private static final Array<Directions> DIRECTIONS = Array.rangeClosed(1, 4).map(Directions::new);

    private record Directions(Control left, Control right, Control up, Control down, Control thrust) {
        Directions(int player) {
            this(
                    Control.LEFT.forPlayer(player),
                    Control.RIGHT.forPlayer(player),
                    Control.UP.forPlayer(player),
                    Control.DOWN.forPlayer(player),
                    Control.THRUST.forPlayer(player));
        }
    }

    private final Array<Control> controls;
    private final long down;
    private final long pressed;
    private final long released;
    private final Array<Vec> sticks;
    private final Vec pointer;
    private final Prompts prompts;

    public HeldInput(Seq<Control> controls) {
        this(controls.toArray(), 0, 0, 0, CENTRED, Vec.ZERO, new Prompts(controls, false));
    }

    private HeldInput(
            Array<Control> controls,
            long down,
            long pressed,
            long released,
            Array<Vec> sticks,
            Vec pointer,
            Prompts prompts) {
        this.controls = controls;
        this.down = down;
        this.pressed = pressed;
        this.released = released;
        this.sticks = sticks;
        this.pointer = pointer;
        this.prompts = prompts;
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
        Directions own = DIRECTIONS.get(negative.player() - 1);
        Vec stick = sticks.get(negative.player() - 1);
        if (negative.equals(own.left) && positive.equals(own.right)) {
            return stick.x();
        }
        return negative.equals(own.up) && positive.equals(own.down) ? stick.y() : 0;
    }

    public Vec stick(int player) {
        Vec stick = tilt(0, player);
        if (stick.dot(stick) > 0) {
            return stick;
        }
        Directions own = DIRECTIONS.get(player - 1);
        int up = Math.max(held(own.up), held(own.thrust));
        return Vec.of(held(own.right) - held(own.left), held(own.down) - up).limited(1);
    }

    public Vec rightStick(int player) {
        return tilt(RIGHT_STICKS, player);
    }

    /** Where the right stick last pointed; zero if it never has, or the pointer has moved since. */
    public Vec aim(int player) {
        return tilt(AIMS, player);
    }

    public Vec pointer() {
        return pointer;
    }

    public Prompts prompts() {
        return prompts;
    }

    /** Only for drawing: no rule may see what the player has rebound. */
    public HeldInput prompting(Prompts shown) {
        return new HeldInput(controls, down, pressed, released, sticks, pointer, shown);
    }

    /** The presses and releases after which just these controls are held. */
    public Seq<Input> changesTo(Iterable<Control> wanted) {
        long bits = 0;
        for (Control control : wanted) {
            bits |= bit(control);
        }
        long differing = bits ^ down;
        return differing == 0
                ? Array.empty()
                : controls.filter(control -> (differing & bit(control)) != 0)
                        .map(control -> down(control) ? Input.release(control) : Input.press(control));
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
                        : new HeldInput(controls, down | bit, pressed | bit, released, sticks, pointer, prompts);
            }
            case RELEASE -> {
                long bit = bit(input.control());
                yield (down & bit) == 0
                        ? this
                        : new HeldInput(controls, down & ~bit, pressed, released | bit, sticks, pointer, prompts);
            }
            case STICK -> tilted(0, input.player(), value.limited(1));
            case RIGHT_STICK -> {
                HeldInput moved = tilted(RIGHT_STICKS, input.player(), value.limited(1));
                yield value.length() < LEAST_AIM ? moved : moved.tilted(AIMS, input.player(), value.withLength(1));
            }
            case POINTER ->
                value.equals(pointer)
                        ? this
                        : new HeldInput(controls, down, pressed, released, sticks, value, prompts)
                                .tilted(AIMS, 1, Vec.ZERO);
            case RESIZE -> this;
        };
    }

    /** Returns this holding what another does, whose game may have had other controls. */
    public HeldInput holding(HeldInput other) {
        LongUnaryOperator own = bits -> other.controls
                .zipWithIndex()
                .filter(control -> (bits >>> control._2 & 1) == 1 && indexOf(control._1) >= 0)
                .foldLeft(0L, (all, control) -> all | bit(control._1));
        return new HeldInput(
                controls,
                own.applyAsLong(other.down),
                own.applyAsLong(other.pressed),
                own.applyAsLong(other.released),
                other.sticks,
                other.pointer,
                prompts);
    }

    public HeldInput nextTick() {
        return (pressed | released) == 0 ? this : new HeldInput(controls, down, 0, 0, sticks, pointer, prompts);
    }

    public long bit(Control control) {
        int index = indexOf(control);
        if (index < 0 && control.equals(Control.PAUSE)) {
            throw new IllegalArgumentException("no game hears \"pause\": the launcher does, and stops the game's time."
                    + " To take one of its keys, list a control of your own, such as Control.named(\"menu\", \"P\")");
        }
        if (index < 0) {
            throw new IllegalArgumentException("\"" + control + "\" is not among the game's controls ("
                    + controls.mkString(", ") + "); list it in game.controls(...)");
        }
        return 1L << index;
    }

    private Vec tilt(int sort, int player) {
        if (player < 1 || player > PLAYERS) {
            throw new IllegalArgumentException("there is no player " + player + "; they are numbered 1 to 4");
        }
        return sort < sticks.size() ? sticks.get(sort + player - 1) : Vec.ZERO;
    }

    private HeldInput tilted(int sort, int player, Vec tilt) {
        if (tilt.equals(tilt(sort, player))) {
            return this;
        }
        Array<Vec> changed = sticks.padTo(sort + PLAYERS, Vec.ZERO).update(sort + player - 1, tilt);
        return new HeldInput(controls, down, pressed, released, changed, pointer, prompts);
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
