package dev.downbeat.world.replay;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What a {@link Playtest} found. The message gives the seed, the bar:beat and the saved replay. */
public final class PlaytestFailure extends AssertionError {
    private static final long serialVersionUID = 1;

    private final long seed;
    private final transient Path file;

    PlaytestFailure(String message, long seed, Path file, @Nullable Throwable cause) {
        super("seed " + seed + ": " + message + "; replay: " + file, cause);
        this.seed = seed;
        this.file = file;
    }

    /** Returns the seed of the run that failed. */
    public long seed() {
        return seed;
    }

    /** Returns the replay that shows the failure. */
    public Path file() {
        return file;
    }
}
