package dev.downbeat.music.internal.chartfiles;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/** The files of an .osz, which is a zip, one after another. It stops at a limit, however well they were packed. */
final class Archive extends ZipInputStream {
    private static final long MOST_BYTES = 500_000_000;
    private static final int MOST_FILES = 10_000;

    private long unzipped;

    /** Reads a file from the archive, and tells whether to go on. */
    interface Visitor {
        boolean visit(String name, InputStream content) throws IOException;
    }

    /** Names are UTF-8 where the archive says so. Any byte is valid in the character set for the rest. */
    private Archive(InputStream in) {
        super(in, ISO_8859_1);
    }

    static void walk(InputStream in, Visitor visitor) throws IOException {
        try (Archive archive = new Archive(in)) {
            int files = 0;
            for (ZipEntry entry = archive.next();
                    entry != null && visitor.visit(entry.getName(), archive);
                    entry = archive.next()) {
                if (++files > MOST_FILES) {
                    throw new IllegalArgumentException("it holds over 10,000 files, which is the limit");
                }
            }
        } catch (ZipException | EOFException damage) {
            // Such a file's end can be found only from the zip's index, which a stream comes to last.
            boolean unsized = String.valueOf(damage.getMessage()).contains("EXT descriptor");
            throw new IllegalArgumentException(
                    unsized
                            ? "it is a zip that stores a file without its size; unzip it, and use the .osu files"
                            : "it is a zip that is damaged, cut short or locked; fetch it again",
                    damage);
        }
    }

    @Override
    public int read(byte[] bytes, int from, int length) throws IOException {
        int count = super.read(bytes, from, length);
        unzipped += Math.max(0, count);
        if (unzipped > MOST_BYTES) {
            throw new IllegalArgumentException("it unzips to over 500 MB, which is the limit");
        }
        return count;
    }

    private @Nullable ZipEntry next() throws IOException {
        closeEntry();
        try {
            return getNextEntry();
        } catch (IllegalArgumentException badName) {
            throw new ZipException(badName.getMessage());
        }
    }
}
