package dev.downbeat.web.page;

import dev.downbeat.world.picture.Sprite;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** An image that the build has decoded, so that it has the desktop's very pixels. Each byte is less the one to its left. */
public final class BakedImage {
    private static final int MARK = 0x44424931;
    private static final int HEAD = 12;

    private BakedImage() {}

    public static byte[] bake(int width, int height, int[] argb) {
        ByteBuffer baked = ByteBuffer.allocate(HEAD + Integer.BYTES * argb.length);
        baked.putInt(MARK).putInt(width).putInt(height).asIntBuffer().put(argb);
        byte[] bytes = baked.array();
        for (int i = bytes.length - 1; i >= HEAD + Integer.BYTES; i--) {
            bytes[i] -= bytes[i - Integer.BYTES];
        }
        return bytes;
    }

    public static Sprite read(InputStream file, String name) throws IOException {
        byte[] bytes = file.readAllBytes();
        ByteBuffer baked = ByteBuffer.wrap(bytes);
        if (bytes.length < HEAD || baked.getInt(0) != MARK) {
            throw new IllegalArgumentException(name + " is not an image that a browser can read; "
                    + "make it a PNG, GIF, JPEG or BMP file of its own among the game's resources");
        }
        for (int i = HEAD + Integer.BYTES; i < bytes.length; i++) {
            bytes[i] += bytes[i - Integer.BYTES];
        }
        int[] argb = new int[(bytes.length - HEAD) / Integer.BYTES];
        Arrays.setAll(argb, i -> baked.getInt(HEAD + Integer.BYTES * i));
        return Sprite.of(baked.getInt(4), baked.getInt(8), argb);
    }
}
