package dev.downbeat.canvas;

import dev.downbeat.world.picture.Sprite;
import dev.downbeat.world.picture.internal.Transform;

/** Draws sprites. An upright, enlarged one keeps hard pixels; a turned or shrunken one is averaged, so as not to sparkle. */
final class Stamp {
    private static final int MOST_SAMPLES_EACH_WAY = 4;

    private Stamp() {}

    static void draw(Sprite sprite, Transform toPixels, Bitmap bitmap, Viewport view) {
        double spreadX = (Math.abs(toPixels.xx()) * sprite.width() + Math.abs(toPixels.xy()) * sprite.height()) / 2 + 1;
        double spreadY = (Math.abs(toPixels.yx()) * sprite.width() + Math.abs(toPixels.yy()) * sprite.height()) / 2 + 1;
        Transform toSprite = toPixels.inverse().moved(sprite.width() / 2.0, sprite.height() / 2.0);
        boolean upright = toPixels.xy() == 0 && toPixels.yx() == 0;
        int samples = Math.min(MOST_SAMPLES_EACH_WAY, Math.max(upright ? 1 : 2, (int) (toSprite.scale() + 0.99)));
        int left = view.column(toPixels.dx() - spreadX);
        int right = view.column(toPixels.dx() + spreadX);
        for (int row = view.row(toPixels.dy() - spreadY), end = view.row(toPixels.dy() + spreadY); row < end; row++) {
            for (int column = left; column < right; column++) {
                int argb = samples == 1
                        ? sample(sprite, toSprite, column + 0.5, row + 0.5)
                        : average(sprite, toSprite, column, row, samples);
                bitmap.stamp(row * bitmap.width + column, argb);
            }
        }
    }

    private static int sample(Sprite sprite, Transform toSprite, double x, double y) {
        double u = toSprite.x(x, y);
        double v = toSprite.y(x, y);
        return u >= 0 && v >= 0 && u < sprite.width() && v < sprite.height() ? sprite.argb((int) u, (int) v) : 0;
    }

    /** Colours are weighed by their alpha, or clear pixels would darken the edges. */
    private static int average(Sprite sprite, Transform toSprite, int column, int row, int samples) {
        int alpha = 0;
        int red = 0;
        int green = 0;
        int blue = 0;
        double step = 1.0 / samples;
        for (int down = 0; down < samples; down++) {
            for (int across = 0; across < samples; across++) {
                int argb = sample(sprite, toSprite, column + (across + 0.5) * step, row + (down + 0.5) * step);
                int weight = argb >>> 24;
                alpha += weight;
                red += weight * (argb >> 16 & 255);
                green += weight * (argb >> 8 & 255);
                blue += weight * (argb & 255);
            }
        }
        return alpha == 0
                ? 0
                : (alpha / (samples * samples)) << 24 | (red / alpha) << 16 | (green / alpha) << 8 | (blue / alpha);
    }
}
