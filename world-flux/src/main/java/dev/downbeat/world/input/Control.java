package dev.downbeat.world.input;

import dev.downbeat.streams.internal.StandIn;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Something that the player can hold down, and the keys and gamepad buttons that do it. Two controls with one name are
 * the same control, whatever their keys.
 *
 * <p>A key is named as in {@code java.awt.event.KeyEvent} without the {@code VK_}, in any letter case: {@code "A"},
 * {@code "1"}, {@code "Left"}, {@code "Space"}, {@code "Shift"}, {@code "F5"}. The mouse's buttons are keys
 * too: {@code "Mouse_Left"}, {@code "Mouse_Right"}, {@code "Mouse_Middle"}, {@code "Mouse_Back"} and
 * {@code "Mouse_Forward"}. So are {@code "Wheel_Up"} and {@code "Wheel_Down"}, which each notch presses and releases.
 *
 * <p>A key stands for its label. If no control has that label, it stands for the key in its place on a US keyboard, so
 * W, A and D work in the same places in French, Russian or Greek. On macOS, which tells no places, only Russian,
 * Ukrainian and Greek letters and the French digits are known; others can be rebound. The keypad is arrows and digits,
 * with Num Lock off.
 */
public final class Control {
    static {
        StandIn.equal(Control.class, String.class, Control::name, Control::named);
    }

    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_-]+( [\\p{L}\\p{N}_-]+)*");
    private static final Pattern ANOTHER_PLAYERS = Pattern.compile(".+-p[2-4]");

    /** Left or A. */
    public static final Control LEFT = named("left", "Left", "A").onPad(PadButton.DPAD_LEFT, PadButton.STICK_LEFT);

    /** Right or D. */
    public static final Control RIGHT = named("right", "Right", "D").onPad(PadButton.DPAD_RIGHT, PadButton.STICK_RIGHT);

    /** Up or W. */
    public static final Control THRUST = named("thrust", "Up", "W").onPad(PadButton.B, PadButton.LT, PadButton.DPAD_UP);

    /** Space, Enter, J or K; also a click in the right half of the screen, unless a control is on a mouse button. */
    public static final Control FIRE = named("fire", "Space", "Enter", "J", "K").onPad(PadButton.A, PadButton.RT);

    /** Shift, H, Down or S. */
    public static final Control HYPERSPACE =
            named("hyperspace", "Shift", "H", "Down", "S").onPad(PadButton.Y, PadButton.DPAD_DOWN);

    /** Up or W, for games that move in four directions. A game must list it among its controls. */
    public static final Control UP = named("up", "Up", "W").onPad(PadButton.DPAD_UP, PadButton.STICK_UP);

    /** Down or S, for games that move in four directions. A game must list it among its controls. */
    public static final Control DOWN = named("down", "Down", "S").onPad(PadButton.DPAD_DOWN, PadButton.STICK_DOWN);

    /** A click anywhere, as on a menu, which is not rebound. A game must list it, and then gets no stick from a drag. */
    public static final Control POINTER = named("pointer");

    /** Escape or P. The launcher hears it and the game never does; a game lists it only to give it other keys. */
    public static final Control PAUSE = named("pause", "Escape", "P").onPad(PadButton.START);

    private final String name;
    private final String label;
    private final int player;
    private final Seq<String> keys;
    private final Seq<PadButton> buttons;
    private final boolean takesClicks;

    private Control(
            String name, String label, int player, Seq<String> keys, Seq<PadButton> buttons, boolean takesClicks) {
        this.player = player;
        this.buttons = buttons;
        this.takesClicks = takesClicks;
        this.name = name;
        this.label = label;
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
        // A replay stores only names, and must get the same player back.
        int player = ANOTHER_PLAYERS.matcher(name).matches() ? name.charAt(name.length() - 1) - '0' : 1;
        String words = (player == 1 ? name : name.substring(0, name.length() - 3)).replaceAll("[-_]", " ");
        return new Control(name, words.toUpperCase(Locale.ROOT), player, Array.of(keys), Array.empty(), true);
    }

    /** Returns the same control with the game's own words for it, which the player sees where controls are rebound. */
    public Control label(String label) {
        return new Control(name, label, player, keys, buttons, takesClicks);
    }

    /** Returns the words for it; at first, its name in capitals, without its player. */
    public String label() {
        return label;
    }

    /** Returns the same control on other keys. */
    public Control boundTo(String... keys) {
        return new Control(name, label, player, Array.of(keys), buttons, takesClicks);
    }

    /** Returns the same control on other gamepad buttons. The launcher finds a spare one for a control that has none. */
    public Control onPad(PadButton... buttons) {
        return new Control(name, label, player, keys, Array.of(buttons), takesClicks);
    }

    /** Returns the same control, deaf to the pointer: {@code FIRE.withoutClicks()} suits a game that a mouse cannot play. */
    public Control withoutClicks() {
        return new Control(name, label, player, keys, buttons, false);
    }

    /**
     * Returns this control for one of four players. The first player's is this one. The others' have names of their own,
     * such as {@code fire-p2}, and are on the same buttons of their own gamepads. They have no keys until
     * {@link #boundTo} gives them some.
     *
     * @throws IllegalArgumentException unless the player is 1 to 4
     */
    public Control forPlayer(int number) {
        if (Input.checkedPlayer(number) == player) {
            return this;
        }
        String plain = player == 1 ? name : name.substring(0, name.lastIndexOf("-p"));
        return new Control(
                number == 1 ? plain : plain + "-p" + number, label, number, Array.empty(), buttons, takesClicks);
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** Returns the names of its keys. */
    public Seq<String> keys() {
        return keys;
    }

    /** Returns its gamepad buttons. */
    public Seq<PadButton> buttons() {
        return buttons;
    }

    /** Tells whether the pointer may press it, which it does only to {@link #FIRE}. */
    public boolean takesClicks() {
        return takesClicks;
    }

    /** Returns whose it is, from 1 to 4. */
    public int player() {
        return player;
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
