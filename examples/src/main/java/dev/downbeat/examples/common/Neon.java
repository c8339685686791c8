package dev.downbeat.examples.common;

import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;

/** The glow of a vector monitor. */
public final class Neon {
    private static final double REACH = 13;

    private Neon() {}

    /** Returns lines or text with a pale core and a halo of a colour. */
    public static Picture glow(Picture lines, Colour colour) {
        return Picture.group(lines.colour(colour).glow(REACH), lines.colour(colour.towards(Colour.WHITE, 0.5)));
    }
}
