package dev.downbeat.canvas.internal.tiled;

import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.picture.Sprite;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** An image, which may repeat across the map or down it. */
record ImageLayer(LayerStyle style, Sprite image, boolean repeatsAcross, boolean repeatsDown) implements MapLayer {
    /** More copies each way than this could not be told apart on any screen. */
    private static final int MOST_COPIES = 4096;

    /** A repeating image is made at least this many pixels each way, so that a speck is not drawn a million times. */
    private static final int LEAST_SIDE = 64;

    static ImageLayer of(LayerStyle style, Sprite image, boolean across, boolean down) {
        int width = image.width() * (across ? Math.max(1, LEAST_SIDE / image.width()) : 1);
        int height = image.height() * (down ? Math.max(1, LEAST_SIDE / image.height()) : 1);
        if (width == image.width() && height == image.height()) {
            return new ImageLayer(style, image, across, down);
        }
        int[] argb = new int[width * height];
        for (int i = 0; i < argb.length; i++) {
            argb[i] = image.argb(i % width % image.width(), i / width % image.height());
        }
        return new ImageLayer(style, Sprite.of(width, height, argb), across, down);
    }

    @Override
    public Picture picture(Rect area, Duration time) {
        List<Picture> copies = new ArrayList<>();
        Picture copy = Picture.sprite(image).at(image.width() / 2.0, image.height() / 2.0);
        for (double y : starts(repeatsDown, style.offset().y(), image.height(), area.y(), area.bottom())) {
            for (double x : starts(repeatsAcross, style.offset().x(), image.width(), area.x(), area.right())) {
                copies.add(copy.at(x, y));
            }
        }
        return Picture.group(copies);
    }

    private static List<Double> starts(boolean repeats, double offset, int size, double from, double to) {
        if (!repeats) {
            return List.of(offset);
        }
        List<Double> starts = new ArrayList<>();
        double first = offset + Math.floor((from - offset) / size) * size;
        for (double start = first; start < to && starts.size() < MOST_COPIES; start += size) {
            starts.add(start);
        }
        return starts;
    }
}
