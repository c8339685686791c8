package dev.downbeat.canvas.internal.tiled;

import dev.downbeat.canvas.internal.paint.Rasteriser;
import dev.downbeat.streams.internal.WholeFile;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.picture.internal.Drawing;
import io.vavr.collection.Seq;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.awt.image.SampleModel;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import javax.imageio.ImageIO;

/**
 * A map as Tiled exports it. To ImageIO it is the pixels of the whole map, but it holds one strip of rows at a time, which
 * is painted when it is first read.
 */
public final class MapExport extends DataBuffer {
    private static final int LONGEST_SIDE = 32_768;
    private static final int STRIP = 128;

    /** Tiled rounds half a pixel up, where the painter rounds it down. */
    private static final double NUDGE = 1e-4;

    private final Seq<MapLayer> layers;
    private final Rect area;
    private final Rasteriser rasteriser;
    private final int[] argb;

    /** The first row that is held. */
    private int top = -STRIP;

    private MapExport(Seq<MapLayer> layers, Rect area) {
        super(TYPE_INT, (int) (area.width() * area.height()));
        this.argb = new int[((int) area.width()) * STRIP];
        this.layers = layers;
        this.area = area;
        this.rasteriser = new Rasteriser((int) area.width(), STRIP);
    }

    public static void write(MapContents map, Path png) throws IOException {
        Rect area = areaOf(map);
        if (Math.max(area.width(), area.height()) > LONGEST_SIDE) {
            throw new IllegalArgumentException(map.name() + " is " + (long) area.width() + " by " + (long) area.height()
                    + " pixels; an image's sides go up to " + LONGEST_SIDE);
        }
        if (map.includes(png)) {
            throw new IllegalArgumentException("cannot write " + png + ": it is a part of the map");
        }
        WholeFile file = WholeFile.begin(png);
        try {
            Seq<MapLayer> shown = map.layers.filter(layer -> layer.style().visible());
            ImageIO.write(
                    new MapExport(shown, area).asImage(), "png", file.draft().toFile());
            file.commit();
        } finally {
            file.discard();
        }
    }

    /** Like Tiled, it makes room for the offset of every layer, seen or not. */
    private static Rect areaOf(MapContents map) {
        Rect offsets =
                Rect.around(map.layers.map(layer -> layer.style().offset()).append(Vec.ZERO));
        double left = Math.floor(offsets.x());
        double top = Math.floor(offsets.y());
        return Rect.of(
                map.bounds.x() + left,
                map.bounds.y() + top,
                map.bounds.width() + Math.ceil(offsets.right()) - left,
                map.bounds.height() + Math.ceil(offsets.bottom()) - top);
    }

    private BufferedImage asImage() {
        ColorModel colours = ColorModel.getRGBdefault();
        SampleModel rows = colours.createCompatibleSampleModel((int) area.width(), (int) area.height());
        return new BufferedImage(colours, Raster.createWritableRaster(rows, this, null), false, null);
    }

    @Override
    public int getElem(int bank, int index) {
        int width = (int) area.width();
        if (index < top * width || index - top * width >= argb.length) {
            top = index / width;
            paintStrip();
        }
        return argb[index - top * width];
    }

    @Override
    public void setElem(int bank, int index, int value) {
        throw new UnsupportedOperationException("a map's pixels are only read");
    }

    /** The painter has no alpha, so the strip is painted on black and on white: the difference is what shows through. */
    private void paintStrip() {
        Rect strip = Rect.of(area.x(), area.y() + top, area.width(), STRIP);
        Picture picture = Picture.group(layers.map(layer -> picture(layer, strip)));
        System.arraycopy(paint(picture, strip), 0, argb, 0, argb.length);
        int[] onWhite = paint(Picture.group(Picture.rectangle(strip).filled(), picture), strip);
        for (int i = 0; i < argb.length; i++) {
            int alpha = Math.min(255, 255 - (onWhite[i] >> 8 & 255) + (argb[i] >> 8 & 255));
            argb[i] = alpha == 255 ? 0xFF000000 | argb[i] : alpha == 0 ? 0 : brightened(argb[i], alpha);
        }
    }

    private static Picture picture(MapLayer layer, Rect strip) {
        if (!(layer instanceof ObjectLayer objects)) {
            return MapContents.styled(layer, layer.picture(strip, Duration.ZERO));
        }
        Seq<Picture> marks = ObjectLayer.backToFront(objects.objects(), objects.topDown())
                .map(object -> object.tile == null
                        ? EditorMarks.of(object.form, objects.ink())
                        : object.picture(Duration.ZERO));
        return MapContents.styled(layer, Picture.group(marks));
    }

    private int[] paint(Picture picture, Rect strip) {
        rasteriser.paint(
                Drawing.of(picture.at(NUDGE - strip.x(), NUDGE - strip.y())), Vec.of(strip.width(), strip.height()));
        return rasteriser.pixels();
    }

    private static int brightened(int onBlack, int alpha) {
        int argb = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            argb |= Math.min(255, ((onBlack >> shift & 255) * 255 + alpha / 2) / alpha) << shift;
        }
        return argb;
    }
}
