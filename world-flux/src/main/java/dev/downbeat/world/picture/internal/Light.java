package dev.downbeat.world.picture.internal;

import org.jspecify.annotations.Nullable;

/**
 * The part of a style that most pictures leave alone.
 *
 * @param ramp the gradient that stands in for a colour, if there is one
 * @param additive whether shapes brighten what is under them instead of covering it
 * @param glow how far a halo reaches in screen units, or {@link Style#UNSET}
 */
public record Light(@Nullable ColourStops ramp, boolean additive, double glow) {
    /** Nothing set. */
    public static final Light NONE = new Light(null, false, Style.UNSET);

    /** Returns this with a gradient, or with none. */
    public Light withRamp(@Nullable ColourStops ramp) {
        return ramp == null && this.ramp == null ? this : new Light(ramp, additive, glow);
    }

    /** Returns this made additive. */
    public Light adding() {
        return new Light(ramp, true, glow);
    }

    /** Returns this with a halo. */
    public Light withGlow(double glow) {
        return new Light(ramp, additive, glow);
    }

    /** Returns the light of a part in a group. A part with a colour of its own takes no gradient from the group. */
    Light within(Light group, boolean coloured) {
        if (group.ramp == null && !group.additive && group.glow == Style.UNSET) {
            return this;
        }
        return new Light(
                ramp != null || coloured ? ramp : group.ramp,
                additive || group.additive,
                glow == Style.UNSET ? group.glow : glow);
    }
}
