package dev.downbeat.canvas;

import dev.downbeat.canvas.internal.awt.Images;
import dev.downbeat.canvas.internal.paint.Rasteriser;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.picture.internal.Drawing;
import java.awt.image.BufferedImage;

/**
 * Turns pictures into pixels, antialiased, on black. It needs no display, and gives the same pixels on every run.
 * A painter reuses one image, and is for one thread at a time. It shares a large image with a few threads of its own, and
 * the pixels do not depend on how many.
 *
 * <p>Upright sprites, and solid upright rectangles of at least 4 pixels each way, are snapped to whole pixels, so that
 * tiles meet without seams.
 */
public final class Painter {
    private static final int LONGEST_SIDE = 16_384;

    private final Rasteriser rasteriser;
    private final BufferedImage image;

    private Painter(int width, int height) {
        rasteriser = new Rasteriser(width, height);
        image = Images.over(rasteriser);
    }

    /**
     * Returns a painter of images with a size in pixels.
     *
     * @throws IllegalArgumentException unless each side is from 1 to 16,384
     */
    public static Painter of(int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE) {
            throw new IllegalArgumentException(
                    "an image's sides go from 1 to " + LONGEST_SIDE + " pixels, not " + width + " by " + height);
        }
        return new Painter(width, height);
    }

    /**
     * Paints the part of a picture from 0, 0 to {@code field}, as large as fits and centred between black bars. A shape
     * whose place is not a finite number is left out.
     *
     * @param field the width and height to show, in world units
     * @return this painter's image, which the next call paints over
     * @throws IllegalArgumentException unless the field's sides are positive and finite
     */
    public BufferedImage paint(Picture picture, Vec field) {
        rasteriser.paint(Drawing.of(picture), field);
        return image;
    }
}
