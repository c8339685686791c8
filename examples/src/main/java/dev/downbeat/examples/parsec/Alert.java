package dev.downbeat.examples.parsec;

/** The most pressing thing that the ship's instruments have to say. */
public enum Alert {
    NONE,
    LOW_FUEL,
    OUT_OF_FUEL,
    OVERHEATING
}
