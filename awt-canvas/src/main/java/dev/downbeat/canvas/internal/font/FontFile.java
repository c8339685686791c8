package dev.downbeat.canvas.internal.font;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.downbeat.canvas.internal.assets.Asset;
import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/** Loads a font with the JDK, which takes some that it cannot draw, and gives one reason for all that it refuses. */
final class FontFile {
    private static final int HEAD = 1 << 16;
    private static final int GLYPHS_TRIED = 2000;

    private FontFile() {}

    static Font read(Asset asset) throws IOException {
        requireWhole(asset);
        Font font;
        try (InputStream in = asset.open()) {
            font = Font.createFont(Font.TRUETYPE_FONT, in);
        } catch (FontFormatException e) {
            throw new IllegalArgumentException(asset.name() + " is a damaged font, or has only bitmaps", e);
        }
        Font large = font.deriveFont(JdkTypeface.EM);
        // The first glyph is the sign for a missing one.
        if (IntStream.range(1, Math.min(GLYPHS_TRIED, font.getNumGlyphs()))
                .allMatch(glyph -> large.createGlyphVector(JdkTypeface.CONTEXT, new int[] {glyph})
                        .getOutline()
                        .getBounds2D()
                        .isEmpty())) {
            throw new IllegalArgumentException(asset.name()
                    + " has no outlines, as a font of bitmaps or of colour emoji has none; use one that has");
        }
        return font;
    }

    /** A font starts with the place and length of each of its tables, and a collection with the places of its fonts. */
    private static void requireWhole(Asset asset) throws IOException {
        try (InputStream in = asset.open()) {
            ByteBuffer head = ByteBuffer.wrap(in.readNBytes(HEAD));
            String magic = new String(head.array(), 0, Math.min(4, head.limit()), ISO_8859_1);
            if (!magic.matches("\0\1\0\0|OTTO|true|ttcf")) {
                throw new IllegalArgumentException(
                        asset.name() + " is not a TrueType or OpenType font; use a .ttf or .otf file, and not a .woff");
            }
            long length = head.limit() + in.transferTo(OutputStream.nullOutputStream());
            if (length > Asset.MOST_BYTES) {
                throw asset.tooLong();
            } else if (endOfTables(head, magic.equals("ttcf")) > length + 3) {
                throw new IllegalArgumentException(asset.name() + " is cut short; copy it again");
            }
        }
    }

    private static long endOfTables(ByteBuffer head, boolean isCollection) {
        try {
            int font = isCollection ? head.getInt(12) : 0;
            long end = 0;
            for (int table = 0; table < head.getChar(font + 4); table++) {
                int entry = font + 12 + 16 * table;
                end = Math.max(end, Integer.toUnsignedLong(head.getInt(entry + 8)) + head.getInt(entry + 12));
            }
            return end;
        } catch (IndexOutOfBoundsException beyondTheHead) {
            return head.limit() < HEAD ? Long.MAX_VALUE : 0;
        }
    }
}
