package dev.downbeat.examples.common;

import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;

/** The glow of a vector monitor. */
public final class Neon {
    private Neon() {}

    /** Returns lines or text with a pale core and a halo of a colour. */
    public static Picture glow(Picture lines, Colour colour) {
        Picture halo = lines.colour(colour);
        return Picture.group(
                halo.thickened(5).opacity(0.1),
                halo.thickened(2.4).opacity(0.3),
                lines.colour(colour.towards(Colour.WHITE, 0.5)));
    }
}
