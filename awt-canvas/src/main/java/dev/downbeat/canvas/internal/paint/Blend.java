package dev.downbeat.canvas.internal.paint;

import java.util.Arrays;

/**
 * The arithmetic of pixels, which are {@code 0x00RRGGBB}. Red and blue lie far enough apart to be weighed in one
 * multiplication. The loops have no branch and use one index for every array, or the compiler would not vectorise them.
 */
final class Blend {
    /** Shares of coverage and opacity go from 0 to this. */
    static final int FULL = 256;

    private Blend() {}

    /** Stretches a level from 0 to 255 into a share. */
    static int share(int level) {
        return level + (level >> 7);
    }

    static int mix(int under, int over, int share) {
        int rest = FULL - share;
        int redAndBlue = (over & 0xFF00FF) * share + (under & 0xFF00FF) * rest + 0x800080;
        int green = (over & 0xFF00) * share + (under & 0xFF00) * rest + 0x8000;
        return ((redAndBlue & 0xFF00FF00) | (green & 0xFF0000)) >>> 8;
    }

    static int add(int under, int light, int share) {
        int redAndBlue = (under & 0xFF00FF) + ((((light & 0xFF00FF) * share + 0x800080) >>> 8) & 0xFF00FF);
        int green = (under & 0xFF00) + ((((light & 0xFF00) * share + 0x8000) >>> 8) & 0xFF00);
        int carries = (redAndBlue & 0x1000100) | (green & 0x10000);
        return (redAndBlue & 0xFF00FF) | (green & 0xFF00) | (carries - (carries >>> 8));
    }

    /** Multiplies two colours with alpha. */
    static int multiply(int one, int other) {
        return product(one >>> 24, other >>> 24) << 24 | tint(one & Ink.WHITE, other);
    }

    /** Multiplies a colour by another, and keeps its alpha. */
    static int tint(int argb, int rgb) {
        return (argb & 0xFF000000)
                | product(argb >> 16 & 255, rgb >> 16 & 255) << 16
                | product(argb >> 8 & 255, rgb >> 8 & 255) << 8
                | product(argb & 255, rgb & 255);
    }

    /** The multiplication and the shift divide by 255. */
    private static int product(int level, int other) {
        return (level * other * 0x8081) >>> 23;
    }

    static void mixRun(int[] pixels, int from, int to, int rgb, int share) {
        if (share == FULL) {
            Arrays.fill(pixels, from, to, rgb & Ink.WHITE);
            return;
        }
        for (int i = from; i < to; i++) {
            pixels[i] = mix(pixels[i], rgb, share);
        }
    }

    static void addRun(int[] pixels, int from, int to, int rgb, int share) {
        for (int i = from; i < to; i++) {
            pixels[i] = add(pixels[i], rgb, share);
        }
    }

    static void mixByLevel(int[] pixels, int[] levels, int count, int rgb, int opacity) {
        for (int i = 0; i < count; i++) {
            pixels[i] = mix(pixels[i], rgb, (share(levels[i]) * opacity) >> 8);
        }
    }

    static void addByLevel(int[] pixels, int[] levels, int count, int rgb, int opacity) {
        for (int i = 0; i < count; i++) {
            pixels[i] = add(pixels[i], rgb, (share(levels[i]) * opacity) >> 8);
        }
    }

    static void mixEach(int[] pixels, int[] argb, int count, int opacity) {
        for (int i = 0; i < count; i++) {
            pixels[i] = mix(pixels[i], argb[i], (share(argb[i] >>> 24) * opacity) >> 8);
        }
    }

    static void addEach(int[] pixels, int[] argb, int count, int opacity) {
        for (int i = 0; i < count; i++) {
            pixels[i] = add(pixels[i], argb[i], (share(argb[i] >>> 24) * opacity) >> 8);
        }
    }
}
