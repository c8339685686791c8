package dev.downbeat.arcade;

import dev.downbeat.streams.internal.WholeFile;
import dev.downbeat.world.replay.internal.Recorder;
import dev.downbeat.world.replay.internal.Recording;
import dev.downbeat.world.replay.internal.ReplayWriter;
import io.vavr.collection.List;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;

/** Writes a replay as play goes on, a whole bar at a time, so that a run that is killed still opens. */
final class ReplayFile<S> implements Witness<S> {
    private final Path file;
    private final Recorder recorder;
    private final Duration start;
    private int inputsWritten = -1;

    /** Until {@code start} the take is only catching up, and the file keeps the branch before. */
    ReplayFile(Path file, Recorder recorder, Duration start) {
        this.file = file;
        this.recorder = recorder;
        this.start = start;
    }

    @Override
    public void check(Recording.Check check) {
        if (check.time().compareTo(start) < 0) {
            return;
        }
        try {
            if (inputsWritten < 0) {
                WholeFile.write(file, ReplayWriter.unfinished(recorder.ended(check.time())));
            } else {
                append(List.of(check), "");
            }
            inputsWritten = recorder.inputCount();
        } catch (IOException unwritable) {
            throw new UncheckedIOException("cannot write " + file + ": " + unwritable.getMessage(), unwritable);
        }
    }

    @Override
    public void finish(Recording recording) throws IOException {
        if (inputsWritten < 0) {
            WholeFile.write(file, ReplayWriter.whole(recording));
        } else {
            append(List.empty(), ReplayWriter.ending(recording));
        }
    }

    private void append(List<Recording.Check> checks, String ending) throws IOException {
        String lines = ReplayWriter.lines(recorder.inputsFrom(inputsWritten), checks);
        Files.writeString(file, lines + ending, StandardOpenOption.APPEND);
    }
}
