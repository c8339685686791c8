package dev.downbeat.world.input;

import static dev.downbeat.streams.internal.Contents.parts;

import dev.downbeat.streams.internal.Contents;
import dev.downbeat.world.geometry.Vec;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One thing that reached a game from outside, and the game time at which it did. */
public final class Input {
    static {
        Contents.declare(Input.class, it -> parts(it.control, it.nanos, it.type, it.value));
    }

    /** What an input is. Later releases may add more. */
    public enum Type {
        /** A control went down. */
        PRESS,
        /** A control came up. */
        RELEASE,
        /** The pointer moved. */
        POINTER,
        /** The stick moved. */
        STICK,
        /** The screen changed its size. */
        RESIZE
    }

    private final Type type;
    private final @Nullable Control control;
    private final Vec value;
    private final long nanos;

    private Input(Type type, @Nullable Control control, Vec value, Duration time) {
        if (!Double.isFinite(value.x()) || !Double.isFinite(value.y())) {
            throw new IllegalArgumentException("an input needs finite numbers, not " + value);
        }
        this.type = type;
        this.control = control;
        this.value = value;
        this.nanos = time.toNanos();
    }

    /** Returns a control going down. */
    public static Input press(Control control) {
        return new Input(Type.PRESS, control, Vec.ZERO, Duration.ZERO);
    }

    /** Returns a control coming up. */
    public static Input release(Control control) {
        return new Input(Type.RELEASE, control, Vec.ZERO, Duration.ZERO);
    }

    /** Returns the pointer moving to a place on the screen, in world units from its top left corner. */
    public static Input pointer(Vec place) {
        return new Input(Type.POINTER, null, place, Duration.ZERO);
    }

    /** Returns the stick moving to a tilt of length 0 (centred) to 1 (fully over). */
    public static Input stick(Vec tilt) {
        return new Input(Type.STICK, null, tilt, Duration.ZERO);
    }

    /** Returns the screen taking a size in pixels. Only its shape matters to the game. */
    public static Input resize(double width, double height) {
        if (!(width > 0 && height > 0)) {
            throw new IllegalArgumentException("a screen needs a positive size, not " + width + " by " + height);
        }
        return new Input(Type.RESIZE, null, Vec.of(width, height), Duration.ZERO);
    }

    static int checkedPlayer(int player) {
        if (player < 1 || player > 4) {
            throw new IllegalArgumentException("there is no player " + player + "; they are numbered 1 to 4");
        }
        return player;
    }

    /** Returns this input stamped with a game time. */
    public Input at(Duration time) {
        return new Input(type, control, value, time);
    }

    /** Returns what this input is. */
    public Type type() {
        return type;
    }

    /**
     * Returns the control of a press or release.
     *
     * @throws IllegalStateException for any other input
     */
    public Control control() {
        if (control == null) {
            throw new IllegalStateException("only a press or a release has a control, and this is " + this);
        }
        return control;
    }

    /** Returns the pointer's place, the stick's tilt or the screen's size; zero for a press or release. */
    public Vec value() {
        return value;
    }

    /** Returns the exact game time, not rounded to a tick. */
    public Duration time() {
        return Duration.ofNanos(nanos);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Input input
                && type == input.type
                && Objects.equals(control, input.control)
                && value.equals(input.value)
                && nanos == input.nanos;
    }

    @Override
    public int hashCode() {
        return Objects.hash(type.name(), control, value, nanos);
    }

    @Override
    public String toString() {
        return type.name().toLowerCase(Locale.ROOT) + " " + (control == null ? value : control) + " at " + time();
    }
}
