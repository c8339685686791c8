package dev.downbeat.examples.common;

/** Where a game is: before, in or after play. */
public enum Phase {
    TITLE,
    PLAYING,
    OVER
}
