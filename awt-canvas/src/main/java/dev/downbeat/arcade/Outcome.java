package dev.downbeat.arcade;

import dev.downbeat.streams.internal.WholeFile;
import dev.downbeat.world.replay.internal.Recording;
import dev.downbeat.world.replay.internal.ReplayWriter;
import io.vavr.collection.Iterator;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;

/** How a run ended. One that failed before it {@code began} leaves no replay. */
record Outcome(Recording recording, boolean differed, Option<Throwable> failure, boolean began) {
    private static final int TRACE_LINES = 6;

    static Outcome played(Recording recording, boolean differed) {
        return new Outcome(recording, differed, Option.none(), true);
    }

    static Outcome failed(Recording recording, Throwable failure, boolean began) {
        return new Outcome(recording, false, Option.some(failure), began);
    }

    /** Tells the user of a failure and how to have it again. Returns the exit status. */
    int report(Launch<?> launch, Invocation invocation) {
        if (failure.isEmpty()) {
            return differed && !launch.options().takeOver ? 1 : 0;
        }
        explain(failure.get());
        if (!began) {
            return 1;
        }
        try {
            System.err.println(
                    "To see it again: " + invocation.replaying(saved(launch.options()), launch.options().headless));
        } catch (IOException | IllegalArgumentException unwritable) {
            System.err.println("The replay could not be saved: " + unwritable.getMessage());
        }
        return 1;
    }

    /** The frames between the game's own are Reactor's and the engine's, and would bury them. */
    private static void explain(Throwable thrown) {
        System.err.println(thrown.getMessage());
        Throwable root = Iterator.iterate(thrown, Throwable::getCause)
                .takeWhile(Objects::nonNull)
                .take(20)
                .last();
        Arrays.stream(root.getStackTrace())
                .filter(frame -> !frame.getClassName()
                        .matches("(reactor|java|jdk|io\\.vavr|dev\\.downbeat\\.(?!examples)\\w+)\\..*"))
                .limit(TRACE_LINES)
                .forEach(frame -> System.err.println("    at " + frame));
    }

    private Path saved(Options options) throws IOException {
        if (options.replay != null && !options.takeOver && options.record == null) {
            return options.replay;
        }
        Path file = options.record != null
                ? options.record
                : Iterator.from(1)
                        .map(number -> Path.of(
                                "crash-" + number + "-" + recording.settings().fileName()))
                        .find(name -> !Files.exists(name))
                        .get();
        WholeFile.write(file, ReplayWriter.whole(recording));
        return file;
    }
}
