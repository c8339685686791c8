package dev.downbeat.canvas.internal.paint;

import dev.downbeat.world.picture.internal.ColourStops;
import dev.downbeat.world.picture.internal.Style;
import org.jspecify.annotations.Nullable;

/**
 * What a shape is painted with.
 *
 * @param opacity from 0 to {@link Blend#FULL}
 * @param shade a gradient, which stands in for {@code rgb}
 * @param whitened whether every colour, a sprite's too, is taken for white, as it is in a mask
 */
record Ink(int rgb, int opacity, boolean additive, @Nullable Shade shade, boolean whitened) {
    static final int WHITE = 0xFFFFFF;

    /** Takes a style whose gradient, if it has one, starts from pixels. */
    static Ink of(Style style, boolean inMask) {
        ColourStops ramp = style.light().ramp();
        return new Ink(
                style.rgb() == Style.UNSET || inMask ? WHITE : style.rgb(),
                (int) Math.round(style.opacity() * Blend.FULL),
                style.light().additive(),
                ramp == null ? null : Shade.of(ramp),
                inMask);
    }

    /** Tells whether it is one colour that covers what is under it, which is the fast case. */
    boolean isPlain() {
        return shade == null && !additive;
    }

    boolean isOpaque() {
        return opacity == Blend.FULL && !additive && (shade == null || shade.isOpaque());
    }

    Ink adding() {
        return new Ink(rgb, opacity, true, shade, whitened);
    }

    /** Multiplies a sprite's pixel by this colour. */
    int tinted(int argb) {
        if (whitened) {
            return argb | WHITE;
        }
        return rgb == WHITE ? argb : Blend.tint(argb, rgb);
    }
}
