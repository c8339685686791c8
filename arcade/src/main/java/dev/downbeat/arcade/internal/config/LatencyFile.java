package dev.downbeat.arcade.internal.config;

import dev.downbeat.streams.internal.NumbersFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Holds how much later the player hears sound than the device reports, for every game on this machine. */
public record LatencyFile(Path file) {
    private static final int VERSION = 1;
    private static final int LEAST_MILLIS = -60;
    private static final int MOST_MILLIS = 1000;

    public static LatencyFile usual() {
        return new LatencyFile(ConfigFolder.file("preferences.properties"));
    }

    /** Zero if there is no file. Throws {@link IllegalArgumentException}, with one line, if it is damaged or newer. */
    public Duration read() throws IOException {
        if (!Files.exists(file)) {
            return Duration.ZERO;
        }
        try {
            NumbersFile stored = NumbersFile.read(file);
            int version = stored.number("version");
            if (version != VERSION) {
                throw new IllegalArgumentException("it is version " + version + ", and this Downbeat reads " + VERSION);
            }
            int millis = stored.number("latency-ms");
            if (millis < LEAST_MILLIS || millis > MOST_MILLIS) {
                throw new IllegalArgumentException(
                        millis + " ms is not a latency from " + LEAST_MILLIS + " to " + MOST_MILLIS + " ms");
            }
            return Duration.ofMillis(millis);
        } catch (IllegalArgumentException damage) {
            throw new IllegalArgumentException(
                    "cannot use " + file + ": " + damage.getMessage() + "; delete it, or calibrate again", damage);
        }
    }

    /** Replaces the file, whole or not at all, and returns a line that says so. */
    public String write(Duration latency) throws IOException {
        try {
            NumbersFile.write(file, VERSION, "# Downbeat preferences", "latency-ms = " + latency.toMillis());
            return "latency " + latency.toMillis() + " ms, saved in " + file;
        } catch (IOException failure) {
            throw new IOException("cannot write " + file + ": " + failure, failure);
        }
    }
}
