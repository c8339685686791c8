package dev.downbeat.music.internal.device;

import dev.downbeat.streams.internal.UserText;
import dev.downbeat.streams.internal.WholeFile;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Properties;
import java.util.function.Consumer;

/** Keeps a {@link Tuning} between runs. It can all be learnt again, so trouble with the file is only a warning. */
public final class TuningFile {
    private static final int VERSION = 1;
    private static final int MOST_BYTES = 65_536;

    private final Path file;
    private final Consumer<String> warnings;
    private final Tuning stored;
    private boolean newer;
    private boolean damaged;

    /** Reads the file. One that is missing or cannot be used stands for the safe tuning. */
    public TuningFile(Path file, Tuning safe, Consumer<String> warnings) {
        this.file = file;
        this.warnings = warnings;
        Tuning found = safe;
        try {
            found = Files.exists(file) ? read(safe) : safe;
        } catch (IOException | IllegalArgumentException damage) {
            damaged = true;
            warnings.accept("cannot use " + file + ": " + damage.getMessage() + "; learning the latency afresh");
        }
        stored = found;
    }

    public Tuning stored() {
        return stored;
    }

    /** Games share the file, so one that a later Downbeat wrote is left for the games that can read it. */
    public void save(Tuning tuning) {
        if (newer || (tuning.equals(stored) && !damaged)) {
            return;
        }
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            WholeFile.write(
                    file,
                    "# What Downbeat has learnt of this machine's sound. Delete it to start again.\n"
                            + "latency-ms = " + tuning.latency().toMillis() + "\n"
                            + "probation-seconds = " + tuning.probation().toSeconds() + "\n"
                            + "version = " + VERSION + "\n");
        } catch (IOException | IllegalArgumentException failure) {
            warnings.accept("cannot keep the speaker's latency in " + file + ": " + failure.getMessage());
        }
    }

    private Tuning read(Tuning safe) throws IOException {
        if (!Files.isRegularFile(file) || Files.size(file) > MOST_BYTES) {
            throw new IllegalArgumentException("it is not a small text file");
        }
        Properties lines = new Properties();
        lines.load(new StringReader(UserText.decode(Files.readAllBytes(file))));
        newer = number(lines, "version") > VERSION;
        return newer
                ? safe
                : new Tuning(
                        Duration.ofMillis(number(lines, "latency-ms")),
                        Duration.ofSeconds(number(lines, "probation-seconds")));
    }

    private static int number(Properties lines, String name) {
        String text = lines.getProperty(name, "").strip();
        if (!text.matches("\\d{1,9}")) {
            throw new IllegalArgumentException("it has no line \"" + name + " = NUMBER\"");
        }
        return Integer.parseInt(text);
    }
}
