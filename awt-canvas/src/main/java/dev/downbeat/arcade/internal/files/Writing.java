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
            throw new UncheckedIOException("cannot write " + file + ": " + unwritable.getMessage(), unwritable);
        }
    }
}
