package dev.downbeat.canvas.internal.paint;

/** Puts one ink at a time on a band's pixels. Coverage goes from 0 to {@link Blend#FULL}. */
final class Inker {
    /** A row's levels of coverage, from 0 to 255, for {@link #levels(int, int)}. */
    final int[] levels;

    private final Band band;
    private final int[] pixels;
    private final int[] shades;
    private final int[] under;
    private Ink ink = new Ink(Ink.WHITE, Blend.FULL, false, null, false);
    private boolean plain;
    private int rgb;
    private int opacity;

    Inker(Band band, int width) {
        this.band = band;
        this.pixels = band.pixels;
        this.shades = new int[width];
        this.levels = new int[width];
        this.under = new int[width];
    }

    void use(Ink ink) {
        this.ink = ink;
        this.plain = ink.isPlain();
        this.rgb = ink.rgb();
        this.opacity = ink.opacity();
    }

    /** Inks the pixel at an index of the band. */
    void pixel(int index, int coverage) {
        int share = (coverage * opacity) >> 8;
        if (plain) {
            pixels[index] = Blend.mix(pixels[index], rgb, share);
        } else {
            Shade shade = ink.shade();
            pixels[index] = shade == null ? Blend.add(pixels[index], rgb, share) : shaded(shade, index, share);
        }
    }

    /** Inks pixels, each given as its index in the band and, in the low byte, its level of coverage. */
    void pixels(int[] listed, int count) {
        if (!plain) {
            for (int i = 0; i < count; i++) {
                pixel(listed[i] >>> 8, Blend.share(listed[i] & 255));
            }
            return;
        }
        // Locals, since the compiler would read the fields again for each pixel.
        int[] pixels = this.pixels;
        int rgb = this.rgb;
        int opacity = this.opacity;
        for (int i = 0; i < count; i++) {
            int index = listed[i] >>> 8;
            pixels[index] = Blend.mix(pixels[index], rgb, (Blend.share(listed[i] & 255) * opacity) >> 8);
        }
    }

    /** Inks some pixels from an index on, each by its own one of the {@link #levels}. */
    void levels(int index, int count) {
        if (ink.shade() != null) {
            for (int i = 0; i < count; i++) {
                pixel(index + i, Blend.share(levels[i]));
            }
            return;
        }
        System.arraycopy(pixels, index, under, 0, count);
        if (plain) {
            Blend.mixByLevel(under, levels, count, rgb, opacity);
        } else {
            Blend.addByLevel(under, levels, count, rgb, opacity);
        }
        System.arraycopy(under, 0, pixels, index, count);
    }

    private int shaded(Shade shade, int index, int share) {
        int argb = ink.tinted(shade.at(index % band.stride, band.bounds().top() + index / band.stride));
        int seen = (Blend.share(argb >>> 24) * share) >> 8;
        return ink.additive() ? Blend.add(pixels[index], argb, seen) : Blend.mix(pixels[index], argb, seen);
    }

    /** Inks some columns of a row alike. */
    void run(int row, int from, int to, int coverage) {
        if (from >= to) {
            return;
        }
        int share = (coverage * opacity) >> 8;
        Shade shade = ink.shade();
        if (shade == null) {
            run(band.index(from, row), band.index(to, row), rgb, share, ink.additive());
        } else if (shade.isLevel()) {
            int argb = ink.tinted(shade.at(from, row));
            int seen = (Blend.share(argb >>> 24) * share) >> 8;
            run(band.index(from, row), band.index(to, row), argb, seen, ink.additive());
        } else {
            fillShades(shade, row, from, to - from);
            blend(band.index(from, row), shades, to - from, share);
        }
    }

    private void run(int from, int to, int colour, int share, boolean additive) {
        if (additive) {
            Blend.addRun(pixels, from, to, colour, share);
        } else {
            Blend.mixRun(pixels, from, to, colour, share);
        }
    }

    /** Inks some columns of a row with colours of their own, which have alpha and are tinted already. */
    void colours(int row, int from, int[] argb, int count) {
        Shade shade = ink.shade();
        if (shade != null) {
            fillShades(shade, row, from, count);
            for (int i = 0; i < count; i++) {
                shades[i] = Blend.multiply(argb[i], shades[i]);
            }
        }
        blend(band.index(from, row), shade == null ? argb : shades, count, opacity);
    }

    private void fillShades(Shade shade, int row, int from, int count) {
        shade.fill(shades, from, row, count);
        for (int i = 0; ink.whitened() && i < count; i++) {
            shades[i] |= Ink.WHITE;
        }
    }

    /** Copying the pixels out and back costs less than a loop over two indices, which is not vectorised. */
    private void blend(int index, int[] argb, int count, int share) {
        System.arraycopy(pixels, index, under, 0, count);
        if (ink.additive()) {
            Blend.addEach(under, argb, count, share);
        } else {
            Blend.mixEach(under, argb, count, share);
        }
        System.arraycopy(under, 0, pixels, index, count);
    }
}
