package dev.downbeat.world.picture.internal;

import java.util.List;

/**
 * What a gradient holds. A point's share of the way along it is the x that {@code toUnit} takes the point to or, if it is
 * radial, the distance from the origin.
 *
 * @param stops in order of their shares
 */
public record ColourStops(Transform toUnit, boolean radial, List<Stop> stops) {
    /** The colour, as 0xRRGGBB, and the opacity at a share of the way. */
    public record Stop(double share, int rgb, double opacity) {}

    /** Returns this for points that first go through a transform. */
    public ColourStops after(Transform first) {
        return new ColourStops(first.then(toUnit), radial, stops);
    }
}
