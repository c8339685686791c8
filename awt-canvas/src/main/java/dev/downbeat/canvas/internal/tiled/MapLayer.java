package dev.downbeat.canvas.internal.tiled;

import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.picture.Picture;
import java.time.Duration;

/** A layer that is no group. Places are on the map, with the layer's offset already added. */
sealed interface MapLayer permits TileLayer, ObjectLayer, ImageLayer {
    LayerStyle style();

    /** Returns at least what is in an area, without the style's tint or parallax. */
    Picture picture(Rect area, Duration time);
}
