package dev.downbeat.arcade.internal.files;

import dev.downbeat.arcade.internal.run.Outcome;
import dev.downbeat.arcade.internal.run.RunStreams;
import dev.downbeat.streams.internal.WholeFile;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.replay.internal.Recorder;
import dev.downbeat.world.replay.internal.Recording;
import dev.downbeat.world.replay.internal.ReplayWriter;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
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
    private int barsWritten;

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
            WholeFile.write(file, ReplayWriter.unfinished(recorder.upTo(check)));
            inputsWritten = recorder.inputsFrom(0, check.time()).size();
        } else {
            append(recorder.inputsFrom(inputsWritten, check.time()), List.of(check), "");
        }
        barsWritten = (int) check.bar() + 1;
    }

    /** The last checks may have been finished only after the clock stopped. */
    private void finish(Recording recording) throws IOException {
        if (inputsWritten < 0) {
            WholeFile.write(file, ReplayWriter.whole(recording));
        } else {
            append(
                    recording.inputs().drop(inputsWritten),
                    recording.checks().drop(barsWritten),
                    ReplayWriter.ending(recording));
        }
    }

    private void append(Seq<Input> inputs, Seq<Recording.Check> checks, String ending) throws IOException {
        Files.writeString(file, ReplayWriter.lines(inputs, checks) + ending, StandardOpenOption.APPEND);
        inputsWritten += inputs.size();
    }
}
