package dev.downbeat.arcade.shell;

import dev.downbeat.world.Topic;
import dev.downbeat.world.World;

/** Something that a rule can ask of the launcher. Anywhere else, as in a test, it is only an event on {@link #TOPIC}. */
public enum Request {
    /** Ends the run, as closing the window does. */
    QUIT,

    /** Starts a new run from the beginning. A headless run ends instead. */
    RESTART,

    /** Sends the keyboard to {@code on.typed} as text, in place of the game's controls and the launcher's keys. */
    START_TYPING,

    /** Gives the keyboard back to the controls. */
    STOP_TYPING,

    /** Holds the game, and shows the launcher's settings until the player comes back. Only a player's own run does so. */
    SHOW_SETTINGS,

    /** Like {@link #SHOW_SETTINGS}, for the page on which controls are rebound. */
    SHOW_CONTROLS,

    /** Like {@link #SHOW_SETTINGS}, for the page that measures how late sound is heard. */
    SHOW_CALIBRATION;

    /** The topic on which requests are made. */
    public static final Topic<Request> TOPIC = Topic.named("request");

    /** Returns a world that makes this request. */
    public <S> World<S> from(World<S> world) {
        return world.emit(TOPIC, this);
    }
}
