package dev.downbeat.world.kit;

/** Where a game is: before, in or after play. */
public enum Phase {
    TITLE,
    PLAYING,
    OVER
}
