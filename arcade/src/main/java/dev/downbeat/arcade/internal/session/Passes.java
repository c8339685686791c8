package dev.downbeat.arcade.internal.session;

import dev.downbeat.arcade.internal.files.RecordedPass;
import dev.downbeat.arcade.internal.launch.Flags;
import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.arcade.internal.live.WatchedPass;
import dev.downbeat.arcade.internal.run.Failure;
import dev.downbeat.arcade.internal.run.Pass;
import dev.downbeat.arcade.internal.run.Run;
import dev.downbeat.arcade.internal.run.Stall;
import dev.downbeat.arcade.internal.run.Start;
import dev.downbeat.arcade.internal.saves.ProfileStore;
import dev.downbeat.arcade.internal.state.Course;
import dev.downbeat.arcade.internal.state.Effect;
import dev.downbeat.arcade.internal.state.Loop;
import dev.downbeat.arcade.internal.state.Mode;
import dev.downbeat.arcade.internal.state.State;
import dev.downbeat.arcade.internal.state.View;
import dev.downbeat.arcade.shell.Request;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.internal.queue.Timetable;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Input;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Duration;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Signal;
import reactor.core.scheduler.Schedulers;

/** Plays what the state asks for: one pass, on a clock of its own, and after each rewind or restart another. */
record Passes(Loop loop, Drivers drivers) {
    private static final Duration INSTANT = Duration.ofNanos(1);

    /** While a pass catches up, the old picture stays until this close to its start. */
    private static final Duration RUN_UP = Duration.ofMillis(50);

    /** Emits the ending of the last pass, which is left open. */
    Mono<Ending> play(Plan first) {
        return pass(first)
                .expand(played -> next(played._1, played._2).fold(Mono::empty, this::pass))
                .last()
                .map(Tuple2::_2);
    }

    private Option<Plan> next(Plan last, Ending ending) {
        Course course = ending.state().course();
        if (ending.failure().isDefined() || course.mode() == Mode.ENDING || course.pass() == last.number()) {
            return Option.none();
        }
        Launch<?> launch = course.mode() == Mode.RESTARTING
                ? ending.state().launch().restarted().heardAfter(drivers.sound().latency())
                : last.launch();
        Start start = course.mode() == Mode.RESTARTING
                ? Start.of(launch)
                : last.start().rewound(ending.pass().past());
        ending.pass().close();
        return Option.some(new Plan(course.pass(), launch, start));
    }

    private Mono<Tuple2<Plan, Ending>> pass(Plan plan) {
        return loop.states().next().flatMap(asking -> pass(plan, asking)).map(ending -> Tuple.of(plan, ending));
    }

    /** The pass is emitted first, so that it is at hand however its clock ends. */
    private Mono<Ending> pass(Plan plan, State asking) {
        Start greeted = plan.start()
                .greeted(drivers.files().profile().flatMap(ProfileStore::newest))
                .greeted(asking.player().hands().pointer().map(Input::pointer).filter(input -> isHeard(input, asking)));
        boolean watched = drivers.edits().isDefined();
        Start start = watched ? greeted : greeted.shortened(plan.launch());
        ClockSettings settings = watched ? plan.launch().clockSettings() : start.clockSettings(plan.launch());
        return drivers.sound()
                .<Pass>run(settings, clock -> {
                    Pass pass = watched
                            ? new WatchedPass(
                                    plan.launch(), asking.code().wanted(), start, clock, loop, drivers.aside())
                            : new RecordedPass<>(
                                    new Run<>(plan.launch(), start, clock),
                                    drivers.exports(),
                                    drivers.aside(),
                                    drivers.files().runKeeper());
                    return Flux.concat(
                            Mono.just(pass), perform(plan.number(), pass, clock).then(Mono.empty()));
                })
                .materialize()
                .collectList()
                .flatMap(signals -> ending(List.ofAll(signals)));
    }

    private Mono<Ending> ending(Seq<Signal<Pass>> signals) {
        Pass pass = signals.head().get();
        Option<Throwable> thrown = Option.of(signals.last().getThrowable());
        // The fold may never hear of a shutdown, since a game's own menu can begin one from within it.
        Mono<Boolean> leaving = drivers.shutdown().map(thread -> true).or(Mono.just(false));
        return pass == null
                ? Mono.error(thrown.get())
                : loop.states()
                        .next()
                        .zipWith(
                                leaving,
                                (state, left) -> new Ending(
                                        pass,
                                        left ? state.obeying(Request.QUIT) : state,
                                        thrown.map(it -> new Failure(it, List.empty()))
                                                .orElse(state.course().failure())));
    }

    private Mono<Void> perform(int number, Pass pass, BeatClock clock) {
        Thread thread = Thread.currentThread();
        Duration start = clock.settings().startAt();
        Mono<?> ending = Flux.merge(loop.states().filter(state -> state.mode() == Mode.ENDING), drivers.shutdown())
                .next();
        Mono<?> unwanted = Flux.merge(
                        ending, loop.states().filter(state -> state.course().pass() != number))
                .next();
        // It stops just after an instant, so that its recording holds all of that, and never before it has caught up.
        Mono<?> stop = Mono.when(hold(clock, number, unwanted), Timetable.justBefore(clock, start))
                .then(clock.after(INSTANT));
        Mono<Void> beside = Mono.when(
                Mono.fromRunnable(() ->
                        loop.tell(state -> state.obeying(Request.STOP_TYPING).reported(number, Mode.CATCHING_UP))),
                Timetable.justBefore(clock, start.plus(INSTANT))
                        .doOnNext(time -> loop.tell(state -> state.reported(number, Mode.PLAYING))),
                loop.effects(Effect.Command.class)
                        .filter(Effect.Command.STEP::equals)
                        .doOnNext(step -> clock.nudge()),
                pass.runs().switchMap(this::follow),
                ending.then(Stall.of(clock, Schedulers.parallel(), thread::getStackTrace)));
        return pass.sound(player(), stop)
                // A rule that calls System.exit never returns to the clock.
                .takeUntilOther(drivers.shutdown().filter(thread::equals).concatWith(Mono.never()))
                .publish(sound -> Mono.when(drivers.sound().play(clock, sound), pass.listen(sound)))
                .takeUntilOther(beside)
                .then();
    }

    /** Holds the clock while a page is in front of the game, and lets it go for good once the pass is unwanted. */
    private Mono<Void> hold(BeatClock clock, int number, Mono<?> unwanted) {
        return loop.states()
                .map(state -> state.mode().holdsTheClock() && state.course().pass() == number)
                .takeUntilOther(unwanted)
                .concatWithValues(false)
                .distinctUntilChanged()
                .doOnNext(held -> (held ? (Runnable) clock::pause : (Runnable) clock::resume).run())
                .then();
    }

    /** A new subscriber is told how things stand. */
    private Flux<Input> player() {
        Flux<Input> gestures = loop.states()
                .next()
                .flatMapMany(state -> loop.effects(Effect.ToGame.class)
                        .map(Effect.ToGame::input)
                        .filter(input -> isHeard(input, state)));
        return Flux.merge(
                gestures,
                drivers.files().profile().fold(Flux::empty, ProfileStore::changes),
                Mono.fromRunnable(() -> loop.tell(State::retold)));
    }

    /** When the bot plays, the window's size is all that counts. */
    private static boolean isHeard(Input input, State state) {
        return input.type() == Input.Type.RESIZE || !state.launch().options().has(Flags.BOT);
    }

    /** Code that is being edited does not get to store the profile. */
    private <S> Mono<Void> follow(Run<S> run) {
        Flux<World<S>> worlds = Flux.defer(() -> run.worlds().startWith(run.newest()));
        return Mono.when(
                drivers.window().isDefined() ? show(run, worlds) : Mono.empty(),
                drivers.files()
                        .profile()
                        .filter(store -> drivers.edits().isEmpty())
                        .fold(
                                Flux::empty,
                                store -> worlds.filter(world -> run.start.isLiveAt(world.time()))
                                        .doOnNext(store::store)),
                run.worlds()
                        .startWith(run.newest().filter(world -> world.time().isZero()))
                        .doOnNext(world ->
                                world.events(Request.TOPIC).forEach(request -> hear(request, run.start, world))));
    }

    /** What the past asked is not asked again, except typing, so that after a rewind it stands as it stood then. */
    private void hear(Request request, Start start, World<?> world) {
        boolean types = request == Request.START_TYPING || request == Request.STOP_TYPING;
        if (types ? start.liveFrom().isDefined() : start.isLiveAt(world.time())) {
            loop.tell(state -> state.obeying(request));
        }
    }

    private <S> Flux<?> show(Run<S> run, Flux<World<S>> worlds) {
        Duration from = run.clock.settings().startAt().minus(RUN_UP);
        // The world and the score do their work between a tick and its horizon.
        Flux<Duration> tickCosts = run.clock
                .horizons()
                .withLatestFrom(
                        run.clock.ticks().map(tick -> System.nanoTime()),
                        (horizon, began) -> Duration.ofNanos(System.nanoTime() - began))
                .startWith(Duration.ZERO);
        return worlds.filter(world -> world.time().compareTo(from) >= 0)
                .withLatestFrom(tickCosts, Tuple::of)
                .scan(View.of(run), (view, tick) -> view.with(tick._1, tick._2))
                .skip(1)
                .doOnNext(view -> loop.tell(state -> state.with(state.display().showing(view))));
    }
}
