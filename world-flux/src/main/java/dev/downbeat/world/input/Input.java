package dev.downbeat.world.input;

import dev.downbeat.world.geometry.Vec;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One thing that reached a game from outside, and the game time at which it did. */
public final class Input {
    /** What an input is. Later releases may add more. */
    public enum Type {
        /** A control went down, or a {@link Input#message message} came. */
        PRESS,
        /** A control came up. */
        RELEASE,
        /** The pointer moved. */
        POINTER,
        /** The stick moved. */
        STICK,
        /** The screen changed its size. */
        RESIZE,
        /** The right stick moved. */
        RIGHT_STICK
    }

    /** Even with every character escaped, it fits on a line of a replay. */
    private static final int LONGEST_MESSAGE = 2_000_000;

    private final Type type;
    private final @Nullable Control control;
    private final Vec value;
    private final int sticksPlayer;
    private final @Nullable String text;
    private final long nanos;

    private Input(
            Type type, @Nullable Control control, Vec value, int sticksPlayer, @Nullable String text, long nanos) {
        if (!Double.isFinite(value.x()) || !Double.isFinite(value.y())) {
            throw new IllegalArgumentException("an input needs finite numbers, not " + value);
        }
        this.type = type;
        this.control = control;
        this.value = value;
        this.sticksPlayer = sticksPlayer;
        this.text = text;
        this.nanos = nanos;
    }

    /** Returns a control going down. */
    public static Input press(Control control) {
        return new Input(Type.PRESS, control, Vec.ZERO, 1, null, 0);
    }

    /** Returns a control coming up. */
    public static Input release(Control control) {
        return new Input(Type.RELEASE, control, Vec.ZERO, 1, null, 0);
    }

    /** Returns the pointer moving to a place on the screen, in world units from its top left corner. */
    public static Input pointer(Vec place) {
        return new Input(Type.POINTER, null, place, 1, null, 0);
    }

    /** Returns the stick moving to a tilt of length 0 (centred) to 1 (fully over). */
    public static Input stick(Vec tilt) {
        return new Input(Type.STICK, null, tilt, 1, null, 0);
    }

    /** Like {@link #stick(Vec)}, for one of the players 1 to 4. */
    public static Input stick(int player, Vec tilt) {
        return new Input(Type.STICK, null, tilt, checkedPlayer(player), null, 0);
    }

    /** Like {@link #stick(int, Vec)}, for the right stick, which aims. */
    public static Input rightStick(int player, Vec tilt) {
        return new Input(Type.RIGHT_STICK, null, tilt, checkedPlayer(player), null, 0);
    }

    /** Returns the first player aiming along a direction of any length, which pushes the right stick fully over. */
    public static Input aim(Vec direction) {
        return rightStick(1, direction.withLength(1));
    }

    /**
     * Returns text from outside the game, which rules hear by its name through {@code on.messages}. It counts as a press
     * of a control of that name, which the game need not list and which is never held.
     *
     * @throws IllegalArgumentException if the name would not do for a control, or the text has over 2 million characters
     */
    public static Input message(String name, String text) {
        if (text.length() > LONGEST_MESSAGE) {
            throw new IllegalArgumentException(
                    "a message holds up to " + LONGEST_MESSAGE + " characters, not " + text.length());
        }
        return new Input(Type.PRESS, Control.named(name), Vec.ZERO, 1, text, 0);
    }

    /** Returns a character that was typed, as the message that {@code on.typed} hears. */
    public static Input typed(String character) {
        return message("typed", character);
    }

    /** Returns the screen taking a size in pixels. Only its shape matters to the game. */
    public static Input resize(double width, double height) {
        if (!(width > 0 && height > 0)) {
            throw new IllegalArgumentException("a screen needs a positive size, not " + width + " by " + height);
        }
        return new Input(Type.RESIZE, null, Vec.of(width, height), 1, null, 0);
    }

    static int checkedPlayer(int player) {
        if (player < 1 || player > 4) {
            throw new IllegalArgumentException("there is no player " + player + "; they are numbered 1 to 4");
        }
        return player;
    }

    /** Returns this input stamped with a game time. */
    public Input at(Duration time) {
        return new Input(type, control, value, sticksPlayer, text, time.toNanos());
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

    /** Returns whose control or stick it is, from 1 to 4; 1 for any other input. */
    public int player() {
        return control == null ? sticksPlayer : control.player();
    }

    /** Returns the text of a message; none for any other input. */
    public Option<String> text() {
        return Option.of(text);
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
                && sticksPlayer == input.sticksPlayer
                && Objects.equals(text, input.text)
                && nanos == input.nanos;
    }

    @Override
    public int hashCode() {
        return Objects.hash(type.name(), control, value, sticksPlayer, text, nanos);
    }

    @Override
    public String toString() {
        return type.name().toLowerCase(Locale.ROOT) + " " + (control == null ? value : control) + " at " + time();
    }
}
