package dev.downbeat.world.input;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Something that the player can hold down, and the keys that do it. Two controls with one name are the same control,
 * whatever their keys.
 *
 * <p>A key is named as in {@code java.awt.event.KeyEvent} without the {@code VK_}, in any letter case: {@code "A"},
 * {@code "1"}, {@code "Left"}, {@code "Space"}, {@code "Shift"}, {@code "F5"}.
 */
public final class Control {
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_-]+( [\\p{L}\\p{N}_-]+)*");

    /** Left or A. */
    public static final Control LEFT = named("left", "Left", "A");

    /** Right or D. */
    public static final Control RIGHT = named("right", "Right", "D");

    /** Up or W. */
    public static final Control THRUST = named("thrust", "Up", "W");

    /** Space, Enter, J or K; also the pointer in the right half of the screen. */
    public static final Control FIRE = named("fire", "Space", "Enter", "J", "K");

    /** Shift, H, Down or S. */
    public static final Control HYPERSPACE = named("hyperspace", "Shift", "H", "Down", "S");

    /** Up or W, for games that move in four directions. A game must list it among its controls. */
    public static final Control UP = named("up", "Up", "W");

    /** Down or S, for games that move in four directions. A game must list it among its controls. */
    public static final Control DOWN = named("down", "Down", "S");

    /** The pointer's button, anywhere on the screen. A game must list it among its controls. */
    public static final Control POINTER = named("pointer");

    /** Escape or P. The launcher hears it and the game never does; a game lists it only to give it other keys. */
    public static final Control PAUSE = named("pause", "Escape", "P");

    private final String name;
    private final Seq<String> keys;

    private Control(String name, Seq<String> keys) {
        this.name = name;
        this.keys = keys;
    }

    /**
     * Returns a control. Its name appears in logs and replays.
     *
     * @throws IllegalArgumentException unless the name is words of letters, digits, hyphens and underscores
     */
    public static Control named(String name, String... keys) {
        if (!NAME.matcher(name).matches()) {
            throw new IllegalArgumentException(
                    "\"" + name + "\" is not a control's name; use words of letters, digits, - and _");
        }
        return new Control(name, Array.of(keys));
    }

    /** Returns the same control on other keys. */
    public Control boundTo(String... keys) {
        return new Control(name, Array.of(keys));
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** Returns the names of its keys. */
    public Seq<String> keys() {
        return keys;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Control control && name.equals(control.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
