package dev.downbeat.canvas.internal.paint;

import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.internal.Drawing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Paints drawings into one image, a band of rows at a time. A band's pixels depend on its shapes alone, so they are the
 * same whichever thread paints it, and whatever was painted before. It is for one thread at a time.
 */
public final class Rasteriser {
    /** A frame with fewer pixels than this is over before another thread would wake. */
    private static final int WORTH_SHARING = 500_000;

    private final int width;
    private final int height;
    private final int[] pixels;
    private final Band[] workspaces;
    private final Stencils stencils = new Stencils();
    private List<List<Shape>> painted = List.of();

    /** Makes the image, whose size is in pixels. */
    public Rasteriser(int width, int height) {
        this(width, height, width * height < WORTH_SHARING ? 1 : PaintThreads.MOST);
    }

    Rasteriser(int width, int height, int threads) {
        this.width = width;
        this.height = height;
        pixels = new int[width * height];
        workspaces = new Band[threads];
        Arrays.setAll(workspaces, thread -> new Band(width));
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Returns the image that each drawing is painted into, row by row, as {@code 0xRRGGBB}. */
    public int[] pixels() {
        return pixels;
    }

    /** Paints the part of a drawing from 0, 0 to {@code field} over the whole image, as large as fits. */
    public void paint(Drawing drawing, Vec field) {
        painted = List.of();
        paintChanges(drawing, field);
    }

    /**
     * Gives what {@link #paint} does if nothing else has written to the image, but leaves alone each band whose shapes
     * are as they were.
     */
    public void paintChanges(Drawing drawing, Vec field) {
        List<List<Shape>> before = painted;
        Viewport view = Viewport.fit(field, width, height);
        stencils.nextFrame();
        List<List<Shape>> bands = byBand(PaintOrder.of(drawing, view, stencils));
        painted = List.of();
        PaintThreads.paint(workspaces, bands.size(), (band, number) -> {
            if (before.isEmpty() || !before.get(number).equals(bands.get(number))) {
                band.start(number * Band.HEIGHT, Math.min(height, (number + 1) * Band.HEIGHT));
                band.paint(bands.get(number), band.bounds());
                band.copyTo(pixels);
            }
        });
        painted = bands;
    }

    private List<List<Shape>> byBand(List<Shape> shapes) {
        List<List<Shape>> bands = new ArrayList<>();
        for (int top = 0; top < height; top += Band.HEIGHT) {
            bands.add(new ArrayList<>(64));
        }
        for (Shape shape : shapes) {
            Bounds bounds = shape.bounds();
            for (int band = bounds.top() / Band.HEIGHT; band * Band.HEIGHT < bounds.bottom(); band++) {
                bands.get(band).add(shape);
            }
        }
        return bands;
    }
}
