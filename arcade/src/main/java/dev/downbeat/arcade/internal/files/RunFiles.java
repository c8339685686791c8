package dev.downbeat.arcade.internal.files;

import dev.downbeat.arcade.internal.launch.FlagSpec;
import dev.downbeat.arcade.internal.launch.Flags;
import dev.downbeat.arcade.internal.launch.Options;
import dev.downbeat.arcade.internal.run.Failure;
import dev.downbeat.arcade.internal.run.Run;
import dev.downbeat.arcade.internal.run.RunFailure;
import dev.downbeat.world.replay.internal.Recorder;
import dev.downbeat.world.replay.internal.Recording;
import io.vavr.CheckedFunction1;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** The files that a run was asked for. If one cannot be written, the user is told, and the run and the others go on. */
final class RunFiles<S> {
    private Seq<Open<S>> open = List.empty();
    private Option<Failure> failure = Option.none();
    private boolean unwritten;

    private record Open<S>(FlagSpec<Path> flag, Path path, RunFile<S> file) {}

    interface Work<S> {
        void on(RunFile<S> file) throws IOException;
    }

    /** The quick ones come first, in case the process is killed while it finishes them. */
    RunFiles(Run<S> run, Recorder recorder, Exports exports) {
        Options options = run.launch.options();
        open(
                options,
                Flags.RECORD,
                path -> new ReplayFile<>(path, recorder, run.start.past().time()));
        open(options, Flags.LOG, RunLog::new);
        open(options, Flags.PNG, path -> new LastFrame<>(path, run, exports.painter()));
        open(options, Flags.TIMELINE, path -> new TimelineChart<>(path, exports.painter()));
        open(options, Flags.GIF, path -> new Clip<>(path, run, exports));
    }

    /** Throws if a file fails for any reason but the disk's, which ends the run. */
    void tell(Work<S> work) {
        open.forEach(each -> attempt(each, work));
        failure.forEach(first -> {
            throw (RuntimeException) first.thrown();
        });
    }

    /** A run that fails has its log too: what led up to a failure is when one is most wanted. */
    void finish(Recording recording, boolean endedWell) {
        open.filter(each -> endedWell || each.flag.equals(Flags.LOG))
                .forEach(each -> attempt(each, file -> file.finish(recording)));
    }

    void close() {
        open.forEach(each -> Try.run(each.file::close));
    }

    Option<Failure> failure() {
        return failure;
    }

    boolean isAnyUnwritten() {
        return unwritten;
    }

    /** An illegal argument is a folder that has gone since the run began, or a file that has become read-only. */
    void unwritable(FlagSpec<Path> flag, Path path, Throwable thrown) {
        if (thrown instanceof IOException
                || thrown instanceof UncheckedIOException
                || thrown instanceof IllegalArgumentException) {
            System.err.println(
                    (thrown instanceof IOException ? "cannot write " + path + ": " : "") + thrown.getMessage());
            unwritten = true;
        } else {
            Failure first =
                    new Failure(RunFailure.blaming("writing " + path, thrown), List.of(flag.name(), path.toString()));
            failure = failure.orElse(Option.some(first));
        }
    }

    private void open(Options options, FlagSpec<Path> flag, CheckedFunction1<Path, RunFile<S>> opener) {
        options.get(flag)
                .forEach(path -> Try.of(() -> opener.apply(path))
                        .onSuccess(file -> open = open.append(new Open<>(flag, path, file)))
                        .onFailure(thrown -> unwritable(flag, path, thrown)));
    }

    private void attempt(Open<S> each, Work<S> work) {
        try {
            work.on(each.file);
        } catch (IOException | RuntimeException thrown) {
            open = open.remove(each);
            Try.run(each.file::close);
            unwritable(each.flag, each.path, thrown);
        }
    }
}
