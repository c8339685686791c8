package dev.downbeat.arcade.internal.window;

import dev.downbeat.arcade.internal.controls.Bindings;
import dev.downbeat.arcade.internal.headless.HeadlessRun;
import dev.downbeat.arcade.internal.launch.Edition;
import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.arcade.internal.live.Deck;
import dev.downbeat.arcade.internal.live.Stage;
import dev.downbeat.arcade.internal.live.Tape;
import dev.downbeat.arcade.internal.reload.Watcher;
import dev.downbeat.arcade.internal.run.Outcome;
import dev.downbeat.arcade.internal.run.Supervisor;
import dev.downbeat.arcade.internal.saves.ProfileKeeper;
import dev.downbeat.arcade.shell.Request;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.world.Game;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.time.Duration;
import java.util.Locale;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Plays a run in a window while its sources are edited. Its files are written at the end, by the newest code. */
public final class WatchRun implements Stage, Watcher.Listener {
    private final Launch<?> first;
    private final Cabinet<?> cabinet;
    private final Disposable.Swap showing = Disposables.swap();
    private final Deck deck;

    private WatchRun(Launch<?> first, Cabinet<?> cabinet) {
        this.first = first;
        this.cabinet = cabinet;
        this.deck = new Deck(first, beginning(), this, WatchRun::aside);
    }

    public static Outcome play(Launch<?> launch, Watcher watcher, Supervisor supervisor) {
        Deck played;
        try (watcher) {
            played = WindowRun.inWindow(
                    launch,
                    supervisor,
                    (heard, cabinet) -> new WatchRun(heard, cabinet).playUntilOver(watcher, supervisor));
        }
        Tape tape = played.tape();
        boolean matters = played.failure().isDefined()
                || !launch.options().outputs().all().isEmpty();
        return HeadlessRun.retrace(
                played.launch(), tape.inputs(), (matters ? tape.time() : Duration.ZERO).plusNanos(1), supervisor);
    }

    @Override
    public void loaded(Edition<?> edition, long savedAt) {
        Bindings unused = Bindings.of(edition.game().controls());
        cabinet.notices.pin("");
        deck.replace(
                edition,
                () -> say(String.format(
                        Locale.ROOT,
                        "Ready in %.2f s. F5 loops, F6 takes it back.",
                        (double) (System.nanoTime() - savedAt) / 1e9)));
    }

    @Override
    public void refused(Throwable why) {
        pin(Deck.describe(why));
    }

    @Override
    public <S> void show(Launch<S> launch, BeatClock clock, Flux<World<S>> worlds) {
        cabinet.gate.setControls(launch.game().controls());
        cabinet.files.settings.setControls(launch.game().controls());
        Flux<Request> requests =
                worlds.skip(clock.time().isZero() ? 0 : 1).flatMapIterable(world -> world.events(Request.TOPIC));
        showing.update(Mono.when(cabinet.display.follow(launch, clock, worlds), requests.doOnNext(cabinet::obey))
                .subscribe(null, cabinet::fail));
    }

    @Override
    public void retellInput() {
        cabinet.gate.catchUp();
    }

    @Override
    public void say(String line) {
        cabinet.notices.add(line);
    }

    @Override
    public void pin(String line) {
        cabinet.notices.pin(line);
    }

    @Override
    public void trace(Picture trails) {
        cabinet.display.trace(trails);
    }

    private Deck playUntilOver(Watcher watcher, Supervisor supervisor) {
        cabinet.switchOn(deck::drawingFailed);
        cabinet.onKey("F5", deck::toggleLoop);
        cabinet.onKey("F6", deck::takeBack);
        watcher.start(this);
        // The end is not left to the clock, whose thread may be stuck in the game's code.
        while (playOn(supervisor.ending()) && cabinet.transport.wantsAnother()) {
            Tape rewound = deck.tape().rewound();
            boolean restarting = cabinet.transport.isRestarting();
            cabinet.obey(Request.STOP_TYPING);
            deck.restartFrom(
                    restarting || rewound.time().isZero() ? beginning() : rewound,
                    launch -> restarting ? launch.restarted() : launch);
        }
        showing.dispose();
        cabinet.shellFailure().orElse(cabinet::drawingFailure).forEach(this::refused);
        return deck;
    }

    /** Returns false if the launcher's own streams failed. */
    private boolean playOn(Mono<Void> ending) {
        return cabinet.<Throwable>run(first.clockSettings(), clock -> {
                            Mono<?> keys =
                                    cabinet.gate.inputs().doOnNext(deck::hear).then();
                            Flux<?> others = listener()
                                    .worlds(clock, first.extras().inputs().peek(deck::hear));
                            return cabinet.sound(
                                            clock,
                                            deck.notes(clock)
                                                    .takeUntilOther(Flux.merge(
                                                            keys, others.then(), cabinet.transport.attach(clock))))
                                    .then(Mono.empty());
                        })
                        .onErrorResume(Mono::just)
                        .doOnNext(this::refused)
                        .takeUntilOther(ending)
                        .blockLast()
                == null;
    }

    /** Inputs can be had only from a game, so one with no rules hears the launcher's extra ones for the deck. */
    private Game<Integer> listener() {
        Seq<Control> controls = first.game().controls();
        return Game.of(0).controls(controls.head(), controls.tail().toJavaArray(Control[]::new));
    }

    /** The profile is loaded, but code that is half written does not get to store it. */
    private Tape beginning() {
        return new Tape(
                Vector.ofAll(cabinet.files.profile.flatMap(ProfileKeeper::message)),
                first.clockSettings().tempo(),
                Duration.ZERO);
    }

    private static void aside(Runnable work) {
        Thread thread = new Thread(work, "downbeat-understudy");
        thread.setDaemon(true);
        thread.start();
    }
}
