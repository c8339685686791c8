package dev.downbeat.world.picture;

/** Which part of a line of text lies at the picture's origin. */
public enum Align {
    /** The text starts at the origin. */
    LEFT,
    /** The text is centred on the origin. */
    CENTRE,
    /** The text ends at the origin. */
    RIGHT
}
