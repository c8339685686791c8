package dev.downbeat.world.picture;

/** Which part of a line of text lies at the picture's origin. */
public enum Align {
    /** The text starts at the origin. */
    LEFT(0),
    /** The text is centred on the origin. */
    CENTRE(0.5),
    /** The text ends at the origin. */
    RIGHT(1);

    /** The share of a line's width that lies before the origin. */
    final double anchor;

    Align(double anchor) {
        this.anchor = anchor;
    }
}
