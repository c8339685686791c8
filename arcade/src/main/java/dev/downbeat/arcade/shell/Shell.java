package dev.downbeat.arcade.shell;

/**
 * What a {@link PauseMenu} can do. The launcher implements it, and later releases may add to it. Settings take effect at
 * once, and are remembered for this game.
 */
public interface Shell {
    /** Closes the menu and plays on, after the count-in if there is one. */
    void resume();

    /** Starts a new run from the beginning, or tells a game that does its own {@code restarting}. */
    void restart();

    /** Ends the run, as closing the window does. */
    void quit();

    /** Shows the launcher's page for rebinding controls, until the player comes back from it. */
    void showControls();

    /** Shows the launcher's page for measuring how late sound is heard, until the player comes back from it. */
    void showCalibration();

    /** Returns the volume of the layers and the track, from 0 to 1. */
    double musicVolume();

    /** Sets the volume of the layers and the track, held within 0 to 1. */
    void musicVolume(double volume);

    /** Returns the volume of the hits, from 0 to 1. */
    double effectsVolume();

    /** Sets the volume of the hits, held within 0 to 1. */
    void effectsVolume(double volume);

    /** Tells whether flashes and shakes are off. */
    boolean calm();

    /** Turns flashes and shakes off, or on again. */
    void calm(boolean calm);

    /** Tells whether the game fills the screen. */
    boolean fullScreen();

    /** Fills the screen, or goes back to a window. */
    void fullScreen(boolean full);
}
