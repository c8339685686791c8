package dev.downbeat.canvas.internal.tiled;

import dev.downbeat.canvas.internal.assets.Element;
import dev.downbeat.streams.internal.UserText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.StringTokenizer;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the tile ids of a layer, or of one of its chunks. */
final class TileData {
    private TileData() {}

    /**
     * Returns exactly {@code count} ids, row by row.
     *
     * @param format what says how they are encoded
     * @param holder what holds them
     */
    static int[] decode(Element layer, Element format, Element holder, int count) {
        String text = holder.string("data", holder.text());
        String encoding = format.string("encoding", "");
        int[] ids = switch (encoding) {
            case "base64" -> unpack(layer, base64(layer, text), format.string("compression", ""), count);
            case "csv", "" -> text.isBlank() ? holder.ids() : csv(holder, text);
            default ->
                throw layer.fault(layer.describe() + " has the encoding " + UserText.quoted(encoding)
                        + "; use CSV, Base64 or XML");
        };
        if (ids.length != count) {
            throw layer.fault(layer.describe() + " has " + (ids.length > count ? "more than " + count : ids.length)
                    + " tiles, where its width and height call for " + count);
        }
        return ids;
    }

    static byte[] base64(Element owner, String text) {
        try {
            return Base64.getDecoder().decode(text.replaceAll("\\s+", ""));
        } catch (IllegalArgumentException e) {
            throw owner.fault(owner.describe() + " has damaged Base64");
        }
    }

    private static int[] csv(Element holder, String text) {
        StringTokenizer fields = new StringTokenizer(text, ", \t\r\n");
        int[] ids = new int[fields.countTokens()];
        for (int i = 0; i < ids.length; i++) {
            ids[i] = holder.id(fields.nextToken());
        }
        return ids;
    }

    /** Unpacks one id more than is wanted at most, so that a small file cannot fill the memory. */
    private static int[] unpack(Element layer, byte[] packed, String compression, int count) {
        InputStream plain = new ByteArrayInputStream(packed);
        try (InputStream in = switch (compression) {
            case "" -> plain;
            case "zlib" -> new InflaterInputStream(plain);
            case "gzip" -> new GZIPInputStream(plain);
            default ->
                throw layer.fault(layer.describe() + " is compressed with " + UserText.quoted(compression)
                        + "; set the map's Tile Layer Format to CSV, zlib or gzip");
        }) {
            byte[] bytes = in.readNBytes(Integer.BYTES * (count + 1));
            int[] ids = new int[bytes.length / Integer.BYTES];
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(ids);
            return ids;
        } catch (IOException e) {
            throw layer.fault(layer.describe() + " has damaged " + compression + " data");
        }
    }
}
