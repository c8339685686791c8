package dev.downbeat.arcade.internal.session;

import dev.downbeat.arcade.internal.drivers.Sound;
import dev.downbeat.arcade.internal.drivers.Window;
import dev.downbeat.arcade.internal.files.CrashReport;
import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.arcade.internal.run.Failure;
import dev.downbeat.arcade.internal.run.RunFailure;
import dev.downbeat.arcade.internal.run.Start;
import dev.downbeat.arcade.internal.state.Change;
import dev.downbeat.arcade.internal.state.Choices;
import dev.downbeat.arcade.internal.state.Code;
import dev.downbeat.arcade.internal.state.ContinueSheet;
import dev.downbeat.arcade.internal.state.Display;
import dev.downbeat.arcade.internal.state.Effect;
import dev.downbeat.arcade.internal.state.Loop;
import dev.downbeat.arcade.internal.state.Page;
import dev.downbeat.arcade.internal.state.Routing;
import dev.downbeat.arcade.internal.state.State;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.World;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Duration;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;

/**
 * The launcher, as a loop of streams. Gestures, frames, saved code and what the runs report go in as changes, and are
 * folded into one {@link State}. The picture, the sound, the saves and each pass of play follow from that.
 */
final class Session {
    private final Drivers drivers;
    private final Inbox inbox;
    private final Loop loop;
    private final Sinks.Many<State> folded = Sinks.unsafe().many().replay().latest();

    /** For the painter, which asks when it is ready for a frame. */
    private volatile State newest;

    Session(Launch<?> launch, Drivers drivers, Inbox inbox) {
        this.drivers = drivers;
        this.inbox = inbox;
        this.loop = new Loop(folded.asFlux(), inbox::tell);
        State first = State.first(launch, drivers.files().settings(), inbox::tell);
        this.newest = first;
        drivers.window().flatMap(window -> first.settings().bindings().clash()).forEach(inbox::notice);
    }

    /** Plays one pass after another, and emits how the last one ended. */
    Mono<Ending> play() {
        Launch<?> launch = newest.launch();
        Plan first = drivers.files()
                .keptRun(launch)
                .peek(kept -> inbox.tell(ContinueSheet::open))
                .getOrElse(() -> new Plan(0, launch, Start.of(launch)));
        Flux<State> fold = changes().scan(newest, State::after).doOnNext(state -> {
            newest = state;
            folded.tryEmitNext(state);
        });
        return new Passes(loop, drivers).play(first).takeUntilOther(Mono.when(outputs(), fold));
    }

    /** Emits the newest state, and then each one. */
    Flux<State> states() {
        return folded.asFlux();
    }

    private Flux<Change> changes() {
        return Flux.merge(
                inbox.changes(),
                drivers.window().fold(Flux::empty, this::fromWindow),
                drivers.edits().getOrElse(Flux::empty).map(edit -> state -> Code.edited(state, edit)),
                states().map(Session::interludeOf)
                        .distinctUntilChanged()
                        .switchMap(playing -> playing.fold(Flux::empty, this::fromInterlude)));
    }

    private Flux<Change> fromWindow(Window window) {
        return Flux.merge(
                window.gestures().map(gesture -> state -> Routing.after(state, gesture)),
                window.frames(this::picture, () -> newest.display().size())
                        .<Change>map(frame -> state -> state.painted(frame))
                        .onErrorResume(thrown -> Mono.just(undrawn(RunFailure.blaming("the painter", thrown)))));
    }

    private <T> Flux<Change> fromInterlude(Page.Interlude<T> interlude) {
        Sound sound = drivers.sound();
        ClockSettings settings = ClockSettings.of(interlude.game().tempo())
                .latency(sound.latency().getOrElse(Duration.ZERO));
        Inputs taps = Inputs.from(loop.effects(Effect.ToInterlude.class).map(Effect.ToInterlude::input));
        return sound.run(settings, clock -> {
                    Flux<World<T>> worlds = interlude.game().worlds(clock, taps);
                    return worlds.takeUntilOther(
                            sound.play(clock, interlude.score().notes(clock, worlds)));
                })
                .<Change>map(world -> state -> interludeOf(state).contains(interlude)
                        ? interlude.seen().apply(state, world)
                        : state)
                .onErrorResume(thrown -> Mono.just(state -> state.failed(new Failure(thrown, List.empty()))));
    }

    private Mono<Void> outputs() {
        Flux<Choices> choices =
                states().map(state -> state.settings().choices()).distinctUntilChanged();
        return Mono.when(
                choices.doOnNext(chosen -> drivers.sound().volume(chosen.musicVolume(), chosen.effectsVolume())),
                choices.doOnNext(chosen -> drivers.window().forEach(window -> window.fillScreen(chosen.fullScreen()))),
                loop.effects(Effect.Remember.class).map(Effect.Remember::change).doOnNext(drivers.files()::remember),
                loop.effects(Effect.Measured.class)
                        .doOnNext(chosen -> drivers.sound().offset(chosen.latency()))
                        .doOnNext(drivers.files()::remember),
                loop.effects(Effect.Said.class).map(Effect.Said::line).doOnNext(System.err::println));
    }

    /** Code that is being edited waits for the next save if it cannot draw. Any other ends the run. */
    private Picture picture() {
        State shown = newest;
        drivers.window().forEach(window -> window.showCursor(shown.showsCursor()));
        return Display.of(
                shown,
                drivers.sound().health(),
                (run, thrown) -> inbox.tell(
                        drivers.edits().isDefined()
                                ? state -> state.doing(new Effect.Undrawn(run, thrown))
                                : undrawn(thrown)));
    }

    /** A window might skip the world that could not be drawn, so the command to see it again draws that one. */
    private static Change undrawn(Throwable thrown) {
        Seq<String> again =
                List.of("--headless", "--png", CrashReport.freeName("frame.png").toString());
        return state -> state.failed(new Failure(thrown, again));
    }

    private static Option<Page.Interlude<?>> interludeOf(State state) {
        return state.page().flatMap(Page::interlude);
    }
}
