package dev.downbeat.arcade.internal.run;

import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.clock.Beat;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Tempo;
import dev.downbeat.clock.internal.queue.Timetable;
import dev.downbeat.music.Note;
import dev.downbeat.world.GameFailure;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.replay.internal.Recorder;
import dev.downbeat.world.replay.internal.Recording;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.UncheckedIOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.Exceptions;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;

/**
 * One pass through a run, on one clock: input feeds the game, its worlds feed the score, and subscribers follow all
 * three. A rewind drops one playthrough and starts another, which may as well be of other code.
 */
public final class Playthrough<S> {
    private final Launch<S> launch;
    private final Branch branch;
    private final Recorder recorder;
    private final ReplayCheck<S> replayCheck;
    private final Seq<RunSubscriber<S>> subscribers;

    private final Sinks.Many<Input> inputs = hot();
    private final Sinks.Many<Beat> beats = hot();
    private final Sinks.Many<World<S>> worlds = hot();
    private final Sinks.Many<Recording.Check> checks = hot();
    private final Sinks.Many<Note> notes = hot();
    private final Sinks.Many<Note> sound = hot();
    private final Sinks.One<Outcome> outcome = Sinks.one();
    private final Sinks.One<Throwable> subscriberFailed = Sinks.one();
    private final Disposable.Composite subscriptions = Disposables.composite();
    private volatile @Nullable Throwable subscriberFailure;
    private volatile Duration reached = Duration.ZERO;

    public Playthrough(Launch<S> launch, Branch branch, Seq<RunSubscriber<S>> subscribers) {
        this.launch = launch;
        this.branch = branch;
        this.recorder = new Recorder(launch.settings());
        this.replayCheck = new ReplayCheck<>(launch.replay(), branch);
        this.subscribers = subscribers.prepend(replayCheck);
    }

    public ClockSettings clockSettings() {
        return launch.clockSettings().startAt(branch.start());
    }

    /** Completes when the run reaches its end, or when {@code stop} signals. Emits what threw, if anything did. */
    public Mono<Throwable> play(BeatClock clock, Inputs player, Mono<?> stop) {
        return Mono.defer(() -> {
                    subscribe(clock);
                    return sound(clock, worlds(clock, player, stop))
                            .doOnNext(sound::tryEmitNext)
                            .doOnComplete(sound::tryEmitComplete)
                            .then(Mono.<Throwable>empty());
                })
                .or(subscriberFailed.asMono())
                .onErrorResume(Mono::just)
                .doOnSuccess(thrown -> reached = clock.time());
    }

    /** The run so far, once {@link #play} has completed. */
    public Recording recording() {
        return recorder.ended(reached);
    }

    public Tempo tempo() {
        return recorder.lastWorld()
                .map(world -> world.tempo())
                .getOrElse(() -> launch.clockSettings().tempo());
    }

    /**
     * Tells the subscribers how the run ended, and lets them finish on this thread.
     *
     * @throws UncheckedIOException if one could not write its file
     */
    public Outcome finish(@Nullable Throwable failure) {
        try {
            if (subscriberFailure instanceof UncheckedIOException unwritable) {
                throw unwritable;
            }
            subscriberFailure = null;
            Outcome ended = failure == null ? new Outcome(recording(), false, Option.none(), true) : failed(failure);
            List.of(inputs, beats, worlds, checks, notes).forEach(Sinks.Many::tryEmitComplete);
            outcome.tryEmitValue(ended);
            Throwable inWriting = subscriberFailure;
            if (inWriting instanceof GameFailure inDrawing) {
                return ended.failing(inDrawing);
            }
            if (inWriting != null) {
                throw Exceptions.propagate(inWriting);
            }
            return new Outcome(ended.recording(), replayCheck.differed(), ended.failure(), ended.began());
        } finally {
            drop();
        }
    }

    /** Cancels the subscribers, which let go of whatever they have not finished. */
    public void drop() {
        subscriptions.dispose();
    }

    private void subscribe(BeatClock clock) {
        RunStreams<S> streams = new RunStreams<>(
                launch,
                clock,
                inputs.asFlux(),
                beats.asFlux(),
                worlds.asFlux(),
                checks.asFlux(),
                notes.asFlux(),
                sound.asFlux(),
                recorder,
                outcome.asMono());
        subscribers.forEach(subscriber ->
                subscriptions.add(subscriber.follow(streams).subscribe(null, thrown -> {
                    subscriberFailure = thrown;
                    subscriberFailed.tryEmitValue(thrown);
                })));
    }

    private Flux<World<S>> worlds(BeatClock clock, Inputs player, Mono<?> stop) {
        Inputs taken = branch.inputs(player).peek(input -> {
            recorder.take(input);
            inputs.tryEmitNext(input);
        });
        Mono<Void> counting = clock.beats().doOnNext(beats::tryEmitNext).then();
        return launch.game()
                .worlds(clock, taken)
                .doOnNext(world -> publish(world, clock.time()))
                .takeUntilOther(Flux.merge(end(clock), stop, counting));
    }

    private void publish(World<S> world, Duration now) {
        reached = now;
        Recording.Check check = recorder.see(world, now);
        worlds.tryEmitNext(world);
        if (check != null) {
            checks.tryEmitNext(check);
        }
    }

    private Flux<Note> sound(BeatClock clock, Flux<World<S>> moments) {
        Flux<Note> scored = launch.score().notes(clock, moments).doOnNext(notes::tryEmitNext);
        return launch.track().fold(() -> scored, track -> track.notes(clock, scored));
    }

    private Flux<Duration> end(BeatClock clock) {
        return Flux.merge(
                launch.options()
                        .bars()
                        .map(bars -> clock.at(clock.tempo().barStart(bars)))
                        .getOrElse(Mono::never),
                launch.end().map(time -> Timetable.justBefore(clock, time)).getOrElse(Mono::never));
    }

    /** The world names its own failures; anything else came from the score. */
    private Outcome failed(Throwable failure) {
        Duration time = reached.isNegative() ? Duration.ZERO : reached;
        boolean speaksForItself =
                failure instanceof IllegalArgumentException || failure instanceof IllegalStateException;
        Throwable named = failure instanceof GameFailure
                ? failure
                : new IllegalStateException(
                        "the score failed at " + tempo().barAndBeatAt(time) + ": "
                                + (speaksForItself ? failure.getMessage() : failure),
                        failure);
        return new Outcome(
                recorder.failed(time),
                false,
                Option.some(named),
                recorder.lastWorld().isDefined());
    }

    /** Delivers on the emitter's thread and keeps nothing. */
    private static <T> Sinks.Many<T> hot() {
        return Sinks.unsafe().many().multicast().directBestEffort();
    }
}
