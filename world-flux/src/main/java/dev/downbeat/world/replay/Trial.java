package dev.downbeat.world.replay;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.internal.queue.Timetable;
import dev.downbeat.world.Game;
import dev.downbeat.world.GameFailure;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.Screen;
import dev.downbeat.world.World;
import dev.downbeat.world.internal.running.InPlaceGuard;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.replay.internal.Recorder;
import dev.downbeat.world.replay.internal.Recording;
import dev.downbeat.world.replay.internal.RunSettings;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import reactor.core.publisher.Mono;

/** One run stepped by hand, with its invariants checked: what was recorded, and the first thing that went wrong. */
record Trial(Recording recording, Option<Fault> fault, Option<String> unreadable) {
    record Invariant<S>(String name, Predicate<? super World<S>> holds) {}

    /** Two faults with one culprit are taken to be the same bug. */
    record Fault(String culprit, String message, Duration time, Option<Throwable> cause) {}

    /** Pictures are made this often, to catch drawing code that throws. */
    private static final int TICKS_PER_PICTURE = 30;

    static <S> Trial replay(
            Game<S> game, Seq<Invariant<S>> invariants, Recording recording, Consumer<World<S>> observer) {
        return play(
                game,
                invariants,
                recording.settings(),
                Inputs.script(recording.inputs()),
                clock -> Timetable.justBefore(clock, recording.end()),
                observer);
    }

    static <S> Trial play(
            Game<S> game,
            Seq<Invariant<S>> invariants,
            RunSettings settings,
            Inputs inputs,
            Function<BeatClock, Mono<Duration>> end,
            Consumer<World<S>> observer) {
        BeatClock clock = BeatClock.manual(settings.clockSettings(game.tempo()));
        Recorder recorder = new Recorder(settings);
        AtomicReference<Fault> fault = new AtomicReference<>();
        settings.worlds(game, clock, inputs.peek(recorder::take))
                .contextWrite(InPlaceGuard.THOROUGH)
                .takeUntilOther(end.apply(clock))
                .index()
                .<Fault>handle((numbered, sink) -> {
                    World<S> world = numbered.getT2();
                    recorder.see(world, clock.time());
                    observer.accept(world);
                    if (numbered.getT1() % TICKS_PER_PICTURE == 0) {
                        Picture unused = Screen.of(game).with(world).picture();
                    }
                    invariants
                            .iterator()
                            .flatMap(invariant -> check(invariant, world))
                            .take(1)
                            .forEach(sink::next);
                })
                .next()
                .onErrorResume(thrown -> Mono.just(fault(thrown, clock)))
                .subscribe(fault::set, null, clock::dispose);
        try {
            while (!clock.isDisposed()) {
                clock.step(Duration.ofMinutes(1));
            }
        } catch (StackOverflowError | LinkageError fatal) {
            fault.set(fault(fatal, clock));
        }
        Option<Fault> found = Option.of(fault.get());
        return new Trial(
                found.fold(() -> recorder.ended(clock.time()), bad -> recorder.failed(bad.time)),
                found,
                recorder.unreadable());
    }

    private static <S> Option<Fault> check(Invariant<S> invariant, World<S> world) {
        Option<Throwable> thrown = Option.none();
        try {
            if (invariant.holds.test(world)) {
                return Option.none();
            }
        } catch (RuntimeException | AssertionError failure) {
            thrown = Option.some(failure);
        }
        String culprit = "invariant \"" + invariant.name + "\"";
        String message = culprit + " failed at " + world.tempo().barAndBeatAt(world.time());
        return Option.some(
                new Fault(culprit, message + thrown.map(why -> ": " + why).getOrElse(""), world.time(), thrown));
    }

    private static Fault fault(Throwable thrown, BeatClock clock) {
        return thrown instanceof GameFailure failure
                ? new Fault(
                        failure.culprit(), String.valueOf(failure.getMessage()), failure.time(), Option.some(failure))
                : new Fault("the game", thrown.toString(), clock.time(), Option.some(thrown));
    }
}
