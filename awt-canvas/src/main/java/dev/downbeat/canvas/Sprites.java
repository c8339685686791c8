package dev.downbeat.canvas;

import dev.downbeat.world.picture.Sprite;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Makes sprites from images: PNG, GIF, JPEG, BMP and whatever else {@link ImageIO} reads. No display is needed. */
public final class Sprites {
    private Sprites() {}

    /**
     * Reads an image file.
     *
     * @throws IOException if the file cannot be read
     * @throws IllegalArgumentException if it is not an image
     */
    public static Sprite read(Path file) throws IOException {
        return decode(Files.readAllBytes(file), file.toString());
    }

    /**
     * Reads an image packed with a game, which is found as by {@link Class#getResource}.
     *
     * @throws IllegalArgumentException if there is no such resource, or it is not an image
     */
    public static Sprite resource(Class<?> beside, String name) {
        URL resource = beside.getResource(name);
        if (resource == null) {
            throw new IllegalArgumentException("there is no resource \"" + name + "\" beside " + beside.getName());
        }
        try (InputStream in = resource.openStream()) {
            return decode(in.readAllBytes(), name);
        } catch (IOException e) {
            throw new IllegalArgumentException("cannot read the resource \"" + name + "\": " + e.getMessage(), e);
        }
    }

    /** Returns a copy of an image. */
    public static Sprite of(BufferedImage image) {
        int width = image.getWidth();
        int height = image.getHeight();
        int[] argb = image.getRGB(0, 0, width, height, null, 0, width);
        if (image.getColorModel().getNumColorComponents() == 1) {
            restoreGreys(image, argb);
        }
        return Sprite.of(width, height, argb);
    }

    /** Java takes a grey file's levels for linear light and brightens them; every other viewer shows them as stored. */
    private static void restoreGreys(BufferedImage image, int[] argb) {
        int[] levels = image.getRaster().getSamples(0, 0, image.getWidth(), image.getHeight(), 0, (int[]) null);
        long white = (1L << image.getColorModel().getComponentSize(0)) - 1;
        for (int i = 0; i < argb.length; i++) {
            argb[i] = (argb[i] & 0xFF000000) | (int) (levels[i] * 255L / white) * 0x010101;
        }
    }

    private static Sprite decode(byte[] bytes, String name) throws IOException {
        try {
            BufferedImage image = ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes)));
            if (image == null) {
                throw new IllegalArgumentException(name + " is not an image; use PNG, GIF, JPEG or BMP");
            }
            return of(image);
        } catch (IIOException e) {
            throw new IllegalArgumentException(name + " is a damaged image: " + e.getMessage(), e);
        }
    }
}
