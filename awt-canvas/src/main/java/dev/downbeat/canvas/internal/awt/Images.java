package dev.downbeat.canvas.internal.awt;

import dev.downbeat.canvas.Painter;
import dev.downbeat.canvas.internal.paint.Rasteriser;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;
import io.vavr.Tuple2;
import io.vavr.collection.Iterator;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.awt.image.SampleModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Paints pictures into the bytes of image files. */
public final class Images {
    private Images() {}

    public static byte[] png(Picture picture, Vec field, Vec pixels) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(painter(pixels).paint(picture, field), "png", new MemoryCacheImageOutputStream(bytes));
        return bytes.toByteArray();
    }

    public static byte[] gif(Iterable<Tuple2<Picture, Vec>> frames, Vec pixels, Duration frameLength)
            throws IOException {
        Painter painter = painter(pixels);
        return GifWriter.encode(() -> Iterator.ofAll(frames).map(frame -> frame.apply(painter::paint)), frameLength);
    }

    /** Returns an image that shows whatever a rasteriser has painted last. */
    public static BufferedImage over(Rasteriser rasteriser) {
        DirectColorModel rgb = new DirectColorModel(24, 0xFF0000, 0xFF00, 0xFF);
        DataBufferInt pixels = new DataBufferInt(rasteriser.pixels(), rasteriser.pixels().length);
        SampleModel rows = rgb.createCompatibleSampleModel(rasteriser.width(), rasteriser.height());
        return new BufferedImage(rgb, Raster.createWritableRaster(rows, pixels, null), false, null);
    }

    private static Painter painter(Vec pixels) {
        return Painter.of((int) pixels.x(), (int) pixels.y());
    }
}
