package dev.downbeat.world.picture.internal;

/**
 * How shapes are drawn. What a part leaves unset, it takes from its group; factors multiply.
 *
 * @param rgb 0xRRGGBB, or {@link #UNSET}
 * @param stroke the width of lines in screen units, or {@link #UNSET}
 * @param thickness the factor on that width
 * @param layer added to the group's layer
 */
public record Style(int rgb, boolean filled, double stroke, double thickness, double opacity, int layer, Light light) {
    /** Stands for a colour or a width that was not given. */
    public static final int UNSET = -1;

    /** Nothing set. */
    public static final Style PLAIN = new Style(UNSET, false, UNSET, 1, 1, 0, Light.NONE);

    /** Returns this with a colour, in place of any gradient. */
    public Style withRgb(int rgb) {
        return new Style(rgb, filled, stroke, thickness, opacity, layer, light.withRamp(null));
    }

    /** Returns this with a gradient, in place of any colour. */
    public Style withRamp(ColourStops ramp) {
        return new Style(UNSET, filled, stroke, thickness, opacity, layer, light.withRamp(ramp));
    }

    /** Returns this with other light. */
    public Style withLight(Light light) {
        return new Style(rgb, filled, stroke, thickness, opacity, layer, light);
    }

    /** Returns this filled. */
    public Style withFill() {
        return new Style(rgb, true, stroke, thickness, opacity, layer, light);
    }

    /** Returns this with a width of line. */
    public Style withStroke(double stroke) {
        return new Style(rgb, filled, stroke, thickness, opacity, layer, light);
    }

    /** Returns this with its thickness multiplied. */
    public Style thickened(double factor) {
        return new Style(rgb, filled, stroke, thickness * factor, opacity, layer, light);
    }

    /** Returns this with its opacity multiplied. */
    public Style faded(double factor) {
        return new Style(rgb, filled, stroke, thickness, opacity * factor, layer, light);
    }

    /** Returns this on a layer. */
    public Style withLayer(int layer) {
        return new Style(rgb, filled, stroke, thickness, opacity, layer, light);
    }

    /** Returns the style of a part that has this one and lies in a group with another. */
    public Style within(Style group) {
        return new Style(
                rgb == UNSET && light.ramp() == null ? group.rgb : rgb,
                filled || group.filled,
                stroke == UNSET ? group.stroke : stroke,
                thickness * group.thickness,
                opacity * group.opacity,
                (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, (long) layer + group.layer)),
                light.within(group.light, rgb != UNSET));
    }
}
