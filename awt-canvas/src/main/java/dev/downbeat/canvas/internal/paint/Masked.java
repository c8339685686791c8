package dev.downbeat.canvas.internal.paint;

import java.util.List;

/** Shapes that show only as much as others, which are painted white on black, are bright. */
record Masked(Bounds bounds, List<Shape> content, List<Shape> mask) implements Shape {
    @Override
    public void paint(Band band, Bounds area) {
        Band painted = band.spare();
        Band stencil = painted.spare();
        band.open(area.left(), area.right());
        start(painted, band, area);
        for (int row = area.top(); row < area.bottom(); row++) {
            int index = band.index(area.left(), row);
            System.arraycopy(band.pixels, index, painted.pixels, index, area.right() - area.left());
        }
        paint(content, painted, area);
        start(stencil, band, area);
        paint(mask, stencil, area);
        for (int row = area.top(); row < area.bottom(); row++) {
            mix(
                    band.pixels,
                    painted.pixels,
                    stencil.pixels,
                    band.index(area.left(), row),
                    band.index(area.right(), row));
        }
    }

    private static void start(Band spare, Band like, Bounds area) {
        spare.start(like.bounds().top(), like.bounds().bottom());
        spare.open(area.left(), area.right());
    }

    private static void paint(List<Shape> shapes, Band spare, Bounds area) {
        spare.paint(shapes, area);
        spare.open(area.left(), area.right());
    }

    /** Most of a mask is all or nothing. */
    private static void mix(int[] pixels, int[] painted, int[] stencil, int from, int to) {
        for (int i = from; i < to; i++) {
            int level = stencil[i] & 255;
            if (level != 0) {
                pixels[i] =
                        level == 255 ? painted[i] & Ink.WHITE : Blend.mix(pixels[i], painted[i], Blend.share(level));
            }
        }
    }
}
