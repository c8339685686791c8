package dev.downbeat.canvas.internal.paint;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;

/** An opaque image's pixels, and the ink with which they are being covered. Coverage goes from 0 to {@link #FULL}. */
final class Bitmap {
    static final int FULL = 256;

    final BufferedImage image;
    final int width;
    final int height;
    private final int[] pixels;
    private int ink;
    private int opacity;

    Bitmap(int width, int height) {
        this.image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        this.width = width;
        this.height = height;
        this.pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    void clear() {
        Arrays.fill(pixels, 0);
    }

    void ink(int rgb, double opacity) {
        this.ink = rgb;
        this.opacity = (int) Math.round(opacity * FULL);
    }

    void cover(int index, int coverage) {
        pixels[index] = mix(pixels[index], ink, (coverage * opacity) >> 8);
    }

    /**
     * Notes that a pixel is to be covered by at least so much, up to 255. The note is kept in the pixel's spare top byte,
     * where it costs no second trip to memory. There is no branch, since none could be predicted.
     */
    void mark(int index, int coverage) {
        int pixel = pixels[index];
        int more = coverage - (pixel >>> 24);
        pixels[index] = pixel + ((more & ~(more >> 31)) << 24);
    }

    /** Covers a pixel as it was marked, which also wipes the mark. */
    void coverAsMarked(int index) {
        int coverage = pixels[index] >>> 24;
        cover(index, coverage + (coverage >> 7));
    }

    /** Covers a run of pixels wholly. */
    void coverRun(int from, int to) {
        if (opacity == FULL) {
            Arrays.fill(pixels, from, to, ink);
            return;
        }
        for (int index = from; index < to; index++) {
            pixels[index] = mix(pixels[index], ink, opacity);
        }
    }

    /** Covers a run of pixels with colours of their own, as made by {@link #tinted(int)}. */
    void stamp(int from, int[] argb, int count, boolean allOpaque) {
        if (allOpaque && opacity == FULL) {
            for (int i = 0; i < count; i++) {
                pixels[from + i] = argb[i] & 0xFFFFFF;
            }
            return;
        }
        for (int i = 0; i < count; i++) {
            int alpha = argb[i] >>> 24;
            if (alpha != 0) {
                pixels[from + i] = mix(pixels[from + i], argb[i], ((alpha + (alpha >> 7)) * opacity) >> 8);
            }
        }
    }

    /** Multiplies a colour by the ink's. */
    int tinted(int argb) {
        return (argb & 0xFF000000) | tinted(argb, 16) | tinted(argb, 8) | tinted(argb, 0);
    }

    private int tinted(int argb, int shift) {
        return ((argb >> shift & 255) * (ink >> shift & 255) / 255) << shift;
    }

    /** Red and blue lie far enough apart to be weighed in one multiplication. */
    private static int mix(int under, int over, int share) {
        int rest = FULL - share;
        int redAndBlue = (over & 0xFF00FF) * share + (under & 0xFF00FF) * rest + 0x800080;
        int green = (over & 0xFF00) * share + (under & 0xFF00) * rest + 0x8000;
        return ((redAndBlue & 0xFF00FF00) | (green & 0xFF0000)) >>> 8;
    }
}
