package dev.downbeat.canvas.internal.paint;

import dev.downbeat.world.picture.internal.PixelGrid;
import dev.downbeat.world.picture.internal.Transform;

/** Draws sprites. An upright, enlarged one keeps hard pixels; a turned or shrunken one is averaged, so as not to sparkle. */
final class Stamp {
    private static final int MOST_SAMPLES_EACH_WAY = 4;

    private final Bitmap bitmap;
    private final int[] line;

    Stamp(Bitmap bitmap) {
        this.bitmap = bitmap;
        this.line = new int[bitmap.width];
    }

    void draw(PixelGrid sprite, Transform toPixels, Viewport view) {
        double spreadX = (Math.abs(toPixels.xx()) * sprite.width() + Math.abs(toPixels.xy()) * sprite.height()) / 2 + 1;
        double spreadY = (Math.abs(toPixels.yx()) * sprite.width() + Math.abs(toPixels.yy()) * sprite.height()) / 2 + 1;
        Transform toSprite = toPixels.inverse().moved(sprite.width() / 2.0, sprite.height() / 2.0);
        boolean upright = toPixels.xy() == 0 && toPixels.yx() == 0;
        int samples = Math.min(MOST_SAMPLES_EACH_WAY, Math.max(upright ? 1 : 2, (int) (toSprite.scale() + 0.99)));
        int left = view.column(toPixels.dx() - spreadX);
        int right = view.column(toPixels.dx() + spreadX);
        int top = view.row(toPixels.dy() - spreadY);
        int bottom = view.row(toPixels.dy() + spreadY);
        if (samples == 1) {
            enlarge(sprite, toSprite, left, top, right, bottom);
            return;
        }
        for (int row = top; row < bottom; row++) {
            for (int column = left; column < right; column++) {
                line[column - left] = bitmap.tinted(average(sprite, toSprite, column, row, samples));
            }
            bitmap.stamp(row * bitmap.width + left, line, right - left, false);
        }
    }

    /** Tiles can cover the screen, so each of the sprite's pixels is looked up and tinted once, not once a use. */
    private void enlarge(PixelGrid sprite, Transform toSprite, int left, int top, int right, int bottom) {
        int first = left;
        int end = right;
        while (first < end && !isWithin(toSprite.x(first + 0.5, 0), sprite.width())) {
            first++;
        }
        while (first < end && !isWithin(toSprite.x(end - 0.5, 0), sprite.width())) {
            end--;
        }
        int rowInLine = -1;
        boolean opaque = false;
        for (int row = top; row < bottom && first < end; row++) {
            double v = toSprite.y(0, row + 0.5);
            if (isWithin(v, sprite.height())) {
                if ((int) v != rowInLine) {
                    rowInLine = (int) v;
                    opaque = fillLine(sprite, toSprite, rowInLine, first, end);
                }
                bitmap.stamp(row * bitmap.width + first, line, end - first, opaque);
            }
        }
    }

    /** Returns whether the whole line is opaque. */
    private boolean fillLine(PixelGrid sprite, Transform toSprite, int v, int first, int end) {
        int lastU = -1;
        int argb = 0;
        int common = -1;
        for (int column = first; column < end; column++) {
            int u = (int) toSprite.x(column + 0.5, 0);
            if (u != lastU) {
                lastU = u;
                argb = bitmap.tinted(sprite.argb(u, v));
                common &= argb;
            }
            line[column - first] = argb;
        }
        return common >>> 24 == 255;
    }

    private static boolean isWithin(double place, int size) {
        return place >= 0 && place < size;
    }

    private static int sample(PixelGrid sprite, Transform toSprite, double x, double y) {
        double u = toSprite.x(x, y);
        double v = toSprite.y(x, y);
        return isWithin(u, sprite.width()) && isWithin(v, sprite.height()) ? sprite.argb((int) u, (int) v) : 0;
    }

    /** Colours are weighed by their alpha, or clear pixels would darken the edges. */
    private static int average(PixelGrid sprite, Transform toSprite, int column, int row, int samples) {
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
