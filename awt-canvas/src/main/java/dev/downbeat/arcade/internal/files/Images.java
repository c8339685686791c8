package dev.downbeat.arcade.internal.files;

import dev.downbeat.canvas.Painter;
import dev.downbeat.streams.internal.WholeFile;
import dev.downbeat.world.geometry.Vec;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Sizes and saves pictures of a field. */
public final class Images {
    private Images() {}

    /** The largest size in whole pixels that has a field's shape and fits within a box. */
    public static Vec fitted(Vec field, int width, int height) {
        double scale = Math.min(width / field.x(), height / field.y());
        return Vec.of(Math.max(1, Math.rint(field.x() * scale)), Math.max(1, Math.rint(field.y() * scale)));
    }

    static Painter painter(Vec field, int width, int height) {
        Vec size = fitted(field, width, height);
        return Painter.of((int) size.x(), (int) size.y());
    }

    static void savePng(Path file, BufferedImage image) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", new MemoryCacheImageOutputStream(bytes));
        WholeFile.write(file, bytes.toByteArray());
    }
}
