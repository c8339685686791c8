package dev.downbeat.world.input;

/**
 * Something on a gamepad that can hold a {@link Control} down. Buttons are named by their places on an Xbox pad, so
 * {@link #A} is the lowest face button on any pad. A trigger or a stick is a button once it is pushed about half-way.
 *
 * <p>A stick ignores the inner fifth of its travel, where a worn one rests. While it holds left or right down, the axis
 * between them is -1 or 1. For an axis that is smooth all the way, leave those controls on the D-pad alone:
 * {@code LEFT.onPad(PadButton.DPAD_LEFT)}. In a game for one player, every pad is that player's.
 */
public enum PadButton {
    A,
    B,
    X,
    Y,
    /** The left shoulder button. */
    LB,
    /** The right shoulder button. */
    RB,
    /** The left trigger. */
    LT,
    /** The right trigger. */
    RT,
    /** The left stick, pressed in. */
    L3,
    /** The right stick, pressed in. */
    R3,
    BACK,
    START,
    DPAD_LEFT,
    DPAD_RIGHT,
    DPAD_UP,
    DPAD_DOWN,
    STICK_LEFT,
    STICK_RIGHT,
    STICK_UP,
    STICK_DOWN,
    RIGHT_STICK_LEFT,
    RIGHT_STICK_RIGHT,
    RIGHT_STICK_UP,
    RIGHT_STICK_DOWN
}
