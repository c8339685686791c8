package dev.downbeat.arcade.internal.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** Work on a file, whose failure a stream can carry. */
interface Writing {
    void run() throws IOException;

    /** Does the work, and names the file if it fails. */
    static void to(Path file, Writing work) {
        try {
            work.run();
        } catch (IOException unwritable) {
            throw failure(file, unwritable);
        } catch (IllegalArgumentException refused) {
            // The folder has gone since the run began, or the file has become read-only.
            throw new UncheckedIOException(String.valueOf(refused.getMessage()), new IOException(refused));
        }
    }

    static UncheckedIOException failure(Path file, IOException cause) {
        return new UncheckedIOException("cannot write " + file + ": " + cause.getMessage(), cause);
    }
}
