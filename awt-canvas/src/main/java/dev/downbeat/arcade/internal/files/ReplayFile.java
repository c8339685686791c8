package dev.downbeat.arcade.internal.files;

import dev.downbeat.arcade.internal.run.Outcome;
import dev.downbeat.arcade.internal.run.RunStreams;
import dev.downbeat.streams.internal.WholeFile;
import dev.downbeat.world.replay.internal.Recorder;
import dev.downbeat.world.replay.internal.Recording;
import dev.downbeat.world.replay.internal.ReplayWriter;
import io.vavr.collection.List;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import reactor.core.publisher.Mono;

/** Writes a replay as play goes on, a whole bar at a time, so that a run that is killed still opens. */
final class ReplayFile {
    private final Path file;
    private final Recorder recorder;
    private int inputsWritten = -1;

    private ReplayFile(Path file, Recorder recorder) {
        this.file = file;
        this.recorder = recorder;
    }

    static Mono<?> write(RunStreams<?> run, Path file) {
        ReplayFile replay = new ReplayFile(file, run.recorder());
        // Until its start a playthrough is only catching up, and the file keeps the branch before.
        Duration start = run.clock().settings().startAt();
        return run.after(run.checks()
                        .filter(check -> check.time().compareTo(start) >= 0)
                        .doOnNext(check -> Writing.to(file, () -> replay.addBar(check))))
                .filter(Outcome::endedWell)
                .doOnNext(outcome -> Writing.to(file, () -> replay.finish(outcome.recording())));
    }

    private void addBar(Recording.Check check) throws IOException {
        if (inputsWritten < 0) {
            WholeFile.write(file, ReplayWriter.unfinished(recorder.ended(check.time())));
        } else {
            append(List.of(check), "");
        }
        inputsWritten = recorder.inputCount();
    }

    private void finish(Recording recording) throws IOException {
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
