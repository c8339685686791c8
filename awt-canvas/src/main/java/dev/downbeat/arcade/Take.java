package dev.downbeat.arcade;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Tempo;
import dev.downbeat.clock.internal.Timetable;
import dev.downbeat.music.Note;
import dev.downbeat.music.output.SoundOutput;
import dev.downbeat.music.output.WavWriter;
import dev.downbeat.world.GameFailure;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.World;
import dev.downbeat.world.replay.internal.Recorder;
import dev.downbeat.world.replay.internal.Recording;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** One pass through a run, on one clock: the game's worlds feed the score, and its notes feed the outputs. */
final class Take<S> {
    private final Launch<S> launch;
    private final Branch branch;
    private final Recorder recorder;
    private final ReplayCheck<S> replayCheck;
    private final ArrayList<Witness<S>> witnesses = new ArrayList<>();
    private volatile Duration reached = Duration.ZERO;

    Take(Launch<S> launch, Branch branch) throws IOException {
        this.launch = launch;
        this.branch = branch;
        this.recorder = new Recorder(launch.settings());
        this.replayCheck = new ReplayCheck<>(launch.replay(), branch);
        Options options = launch.options();
        witnesses.add(replayCheck);
        if (options.record != null) {
            witnesses.add(new ReplayFile<>(options.record, recorder, branch.start()));
        }
        if (options.log != null) {
            witnesses.add(new RunLog<>(options.log));
        }
        if (options.png != null || options.gif != null) {
            witnesses.add(new Film<>(launch.screen(), options.png, options.gif));
        }
        if (options.timeline != null) {
            witnesses.add(new TimelineChart<>(options.timeline));
        }
    }

    void add(Witness<S> witness) {
        witnesses.add(witness);
    }

    ClockSettings clockSettings() {
        return launch.clockSettings().startAt(branch.start());
    }

    /** Completes when the run reaches its end, or when {@code stop} signals. Emits what threw, if anything did. */
    Mono<Throwable> play(BeatClock clock, Inputs player, Option<SoundOutput> speaker, Mono<?> stop) {
        Inputs inputs = branch.inputs(player).peek(input -> {
            recorder.take(input);
            witnesses.forEach(witness -> witness.input(input));
        });
        Flux<World<S>> beats = clock.beats()
                .doOnNext(beat -> witnesses.forEach(witness -> witness.beat(beat)))
                .thenMany(Flux.empty());
        return Mono.defer(() -> {
                    Flux<World<S>> worlds = launch.game()
                            .worlds(clock, inputs)
                            .doOnNext(world -> see(world, clock.time()))
                            .takeUntilOther(Flux.merge(end(clock), stop, beats));
                    return sound(clock, notes(clock, worlds), speaker);
                })
                .then(Mono.<Throwable>empty())
                .onErrorResume(Mono::just)
                .doOnSuccess(thrown -> reached = clock.time());
    }

    /** The run so far, once {@link #play} has completed. */
    Recording recording() {
        return recorder.ended(reached);
    }

    Tempo tempo() {
        return recorder.lastWorld()
                .map(world -> world.tempo())
                .getOrElse(() -> launch.clockSettings().tempo());
    }

    /** Writes the run's files, unless the game failed. */
    Outcome finish(@Nullable Throwable failure) throws IOException {
        try {
            if (failure instanceof UncheckedIOException unwritable) {
                throw unwritable;
            }
            if (failure != null) {
                Recording failed = recorder.failed(reached.isNegative() ? Duration.ZERO : reached);
                for (Witness<S> witness : witnesses) {
                    witness.fail(failed);
                }
                return Outcome.failed(
                        failed, named(failure), recorder.lastWorld().isDefined());
            }
            Recording recording = recording();
            for (Witness<S> witness : witnesses) {
                witness.finish(recording);
            }
            return Outcome.played(recording, replayCheck.differed());
        } catch (GameFailure inDrawing) {
            return Outcome.failed(recording(), inDrawing, true);
        } finally {
            close();
        }
    }

    void close() throws IOException {
        for (Witness<S> witness : witnesses) {
            witness.close();
        }
    }

    /** The world names its own failures; anything else came from the score. */
    private Throwable named(Throwable failure) {
        if (failure instanceof GameFailure) {
            return failure;
        }
        boolean speaksForItself =
                failure instanceof IllegalArgumentException || failure instanceof IllegalStateException;
        String when = tempo().barAndBeatAt(reached.isNegative() ? Duration.ZERO : reached);
        return new IllegalStateException(
                "the score failed at " + when + ": " + (speaksForItself ? failure.getMessage() : failure), failure);
    }

    private void see(World<S> world, Duration now) {
        reached = now;
        Recording.Check check = recorder.see(world, now);
        for (Witness<S> witness : witnesses) {
            witness.world(world);
            if (check != null) {
                witness.check(check);
            }
        }
    }

    private Flux<Duration> end(BeatClock clock) {
        Long bars = launch.options().bars;
        Mono<Duration> lastBarLine =
                bars == null ? Mono.never() : clock.at(clock.tempo().barStart(bars));
        return Flux.merge(
                lastBarLine,
                launch.end().map(time -> Timetable.justBefore(clock, time)).getOrElse(Mono::never));
    }

    /** The witnesses hear only the score, so that a log is the same whether or not the song was loaded. */
    private Flux<Note> notes(BeatClock clock, Flux<World<S>> worlds) {
        Flux<Note> notes =
                launch.score().notes(clock, worlds).doOnNext(note -> witnesses.forEach(witness -> witness.note(note)));
        return launch.track().fold(() -> notes, track -> track.notes(clock, notes));
    }

    private Mono<Void> sound(BeatClock clock, Flux<Note> notes, Option<SoundOutput> speaker) {
        Options options = launch.options();
        List<SoundOutput> outputs = speaker.toList()
                .appendAll(Option.of(options.wav)
                        .map(file -> WavWriter.to(file).volume(options.musicVolume, options.effectsVolume)));
        return switch (outputs.size()) {
            case 0 -> notes.then();
            case 1 -> outputs.head().play(clock, notes);
            default ->
                notes.publish()
                        .autoConnect(outputs.size())
                        .as(shared -> Mono.when(outputs.map(output -> output.play(clock, shared))));
        };
    }
}
