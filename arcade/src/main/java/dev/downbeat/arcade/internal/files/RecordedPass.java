package dev.downbeat.arcade.internal.files;

import dev.downbeat.arcade.internal.drivers.Progress;
import dev.downbeat.arcade.internal.launch.Flags;
import dev.downbeat.arcade.internal.launch.Options;
import dev.downbeat.arcade.internal.run.Failure;
import dev.downbeat.arcade.internal.run.Pass;
import dev.downbeat.arcade.internal.run.Past;
import dev.downbeat.arcade.internal.run.Run;
import dev.downbeat.arcade.internal.run.RunFailure;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.internal.queue.Timetable;
import dev.downbeat.music.Note;
import dev.downbeat.music.output.WavWriter;
import dev.downbeat.world.GameFailure;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.replay.internal.Recorder;
import dev.downbeat.world.replay.internal.Recording;
import io.vavr.control.Option;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** A pass that is one run of one code. It is recorded as it goes, compared with its replay, and written to files. */
public final class RecordedPass<S> implements Pass {
    private final Run<S> run;
    private final Progress progress;
    private final Recorder recorder;
    private final RunFiles<S> files;
    private final Option<Consumer<Option<Recording>>> keeper;
    private boolean differed;

    /** {@code keeper} takes the run as it stands on each bar line and at its end, or none if it is not worth keeping. */
    public RecordedPass(Run<S> run, Exports exports, Executor aside, Option<Consumer<Option<Recording>>> keeper) {
        this.keeper = keeper;
        this.run = run;
        this.progress = exports.progress();
        this.recorder = run.start.recorder(run.launch, aside);
        this.files = new RunFiles<>(run, recorder, exports);
    }

    @Override
    public Flux<Run<?>> runs() {
        return Flux.just(run);
    }

    @Override
    public Flux<Note> sound(Flux<Input> player, Mono<?> stop) {
        BeatClock clock = run.clock;
        Flux<?> end = Flux.<Object>merge(
                run.launch.lastBar().map(bar -> clock.at(bar + ":0")).getOrElse(Mono::never),
                run.launch.end().map(time -> Timetable.justBefore(clock, time)).getOrElse(Mono::never),
                stop);
        return run.sound(Inputs.from(player).and(run.launch.extras().inputs), end)
                .takeUntilOther(Mono.when(
                        run.inputs().doOnNext(recorder::take).doOnNext(input -> files.tell(file -> file.input(input))),
                        run.beats().doOnNext(beat -> files.tell(file -> file.beat(beat))),
                        run.notes().doOnNext(note -> files.tell(file -> file.note(note))),
                        run.worlds().doOnNext(this::see)));
    }

    @Override
    public Mono<Void> listen(Flux<Note> sound) {
        Options options = run.launch.options();
        return options.get(Flags.WAV)
                .fold(
                        Mono::empty,
                        path -> Mono.defer(() -> WavWriter.to(path)
                                        .volume(
                                                options.get(Flags.MUSIC_VOLUME).getOrElse(1.0),
                                                options.get(Flags.EFFECTS_VOLUME)
                                                        .getOrElse(1.0))
                                        .play(run.clock, sound))
                                .doOnError(
                                        UncheckedIOException.class, thrown -> files.unwritable(Flags.WAV, path, thrown))
                                .onErrorComplete(UncheckedIOException.class));
    }

    @Override
    public Past past() {
        return Past.of(usable(recorder.failed(run.reached())), run.clock.tempo(), run.reached());
    }

    @Override
    public void close() {
        files.close();
        progress.show("");
    }

    /** Finishes the files on this thread, whatever has become of the clock's. */
    public Outcome finish(Option<Failure> ended) {
        Option<Failure> failure = files.failure().orElse(ended);
        // The painter is behind the clock, and the recording must end with the world that it could not draw.
        Duration time = failure.filter(it -> !it.arguments().isEmpty() && it.thrown() instanceof GameFailure)
                .fold(run::reached, it -> ((GameFailure) it.thrown()).time());
        // A run that was left in the midst of an instant keeps that instant's world, if it was made.
        boolean midInstant = run.newest().exists(world -> world.time().equals(time));
        Recording recording =
                failure.isDefined() ? recorder.failed(time) : recorder.ended(midInstant ? time.plusNanos(1) : time);
        if (failure.isEmpty()) {
            compare(recording.end(), stored -> stored.firstDifference(recording));
            keep(() -> recording);
        }
        files.finish(recording, failure.isEmpty());
        close();
        String when = run.clock.tempo().barAndBeatAt(time);
        return new Outcome(
                recording,
                failure.orElse(files::failure)
                        .map(it -> new Failure(RunFailure.dated(it.thrown(), when), it.arguments())),
                differed,
                run.newest().isDefined(),
                files.isAnyUnwritten());
    }

    private void see(World<S> world) {
        Option<Recording.Check> check =
                RunFailure.guarding("the checksum", () -> Option.of(recorder.see(world, run.clock.time())));
        files.tell(file -> file.world(world));
        check.forEach(bar -> {
            compare(bar.time(), stored -> stored.difference(bar));
            files.tell(file -> file.check(bar));
            recorder.unreadable().forEach(progress::warnOnce);
            recorder.unstorable().forEach(this::refuse);
            if (run.start.isLiveAt(bar.time())) {
                keep(() -> recorder.upTo(bar));
            }
            report(bar);
        });
    }

    private void keep(Supplier<Recording> recording) {
        keeper.forEach(kept -> run.newest()
                .forEach(world -> kept.accept(Option.when(
                        run.launch.extras().worthKeeping.exists(underWay -> underWay.test(world.state())),
                        () -> usable(recording.get())))));
    }

    private Recording usable(Recording recording) {
        return recording.withMarks(run.usable(recording.marks()));
    }

    /** A chapter that cannot be stored only slows {@code --from}, unless the game has promised to keep its runs. */
    private void refuse(String unstorable) {
        if (run.launch.extras().worthKeeping.isDefined()) {
            throw new IllegalStateException(unstorable);
        } else if (run.launch.options().has(Flags.RECORD)) {
            progress.warnOnce(unstorable);
        }
    }

    /** The first bar that differs is reported as soon as it does. */
    private void compare(Duration time, Function<Recording, Option<String>> difference) {
        run.launch
                .replay()
                .filter(stored -> !differed && run.start.followsReplayAt(time))
                .flatMap(difference)
                .forEach(line -> {
                    differed = true;
                    System.err.println(line + "; has the game's code changed?");
                });
    }

    private void report(Recording.Check check) {
        ToDoubleFunction<Duration> shareOf = end -> (double) check.time().toNanos() / (double) end.toNanos();
        double share = Math.max(
                run.launch.end().fold(() -> 0.0, shareOf::applyAsDouble),
                run.launch.lastBar().fold(() -> 0.0, bar -> (double) check.bar() / bar));
        Duration start = run.start.past().time();
        progress.show(
                check.time().compareTo(start) < 0
                        ? "Catching up " + Math.round(100 * shareOf.applyAsDouble(start)) + "%"
                        : run.launch.options().has(Flags.HEADLESS) ? "Playing " + Math.round(100 * share) + "%" : "");
    }
}
