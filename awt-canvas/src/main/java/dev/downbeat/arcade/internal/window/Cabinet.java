package dev.downbeat.arcade.internal.window;

import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.arcade.internal.pads.Gamepads;
import dev.downbeat.arcade.internal.run.RunFailure;
import dev.downbeat.arcade.internal.run.RunStreams;
import dev.downbeat.arcade.internal.run.RunSubscriber;
import dev.downbeat.arcade.internal.run.Supervisor;
import dev.downbeat.arcade.internal.saves.ProfileKeeper;
import dev.downbeat.arcade.internal.shell.Host;
import dev.downbeat.arcade.internal.shell.PlayerSettings;
import dev.downbeat.arcade.internal.shell.PlayerShell;
import dev.downbeat.arcade.shell.Request;
import dev.downbeat.canvas.internal.window.GameWindow;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.music.Note;
import dev.downbeat.music.Score;
import dev.downbeat.music.output.Speaker;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.awt.EventQueue;
import java.time.Duration;
import java.util.function.Function;
import org.reactivestreams.Publisher;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** All that is round a run in a window and outlasts its playthroughs: the devices, the display and the shell, wired up. */
final class Cabinet<S> implements Host, AutoCloseable {
    final Transport transport;
    final InputGate gate;
    final Display display;
    final Notices notices = new Notices();
    final PlayerFiles files;

    private final Launch<S> launch;
    private final GameWindow window;
    private final Option<Speaker> speaker;
    private final Supervisor supervisor;
    private final PlayerShell shell;
    private final InputRouter router;
    private final Disposable.Composite wiring = Disposables.composite();
    private volatile Option<Throwable> drawingFailure = Option.none();
    private volatile Option<Throwable> shellFailure = Option.none();

    Cabinet(Launch<S> launch, GameWindow window, Option<Speaker> speaker, Supervisor supervisor) {
        this.launch = launch;
        this.window = window;
        this.speaker = speaker;
        this.supervisor = supervisor;
        this.files = new PlayerFiles(launch, notices::add);
        this.gate = new InputGate(launch.game().controls());
        this.transport = new Transport(gate);
        this.display = new Display(launch, speaker, notices);
        this.shell = new PlayerShell(this, launch.extras(), files.settings);
        this.router = new InputRouter(launch.extras(), files.settings, shell, transport, display, gate::take);
    }

    void switchOn(Display.Undrawn ifUndrawn) {
        launch.extras().icon().forEach(window::setIcon);
        files.settings.follow(this::apply);
        files.settings.current().bindings().clash().forEach(notices::add);
        window.onKey(router::key);
        window.onTyped(router::typed);
        window.onPointer(display::size, router::pointer);
        if (launch.options().watch().isEmpty()) {
            // A game that is being edited must play on while the editor has the focus.
            window.onFocusLost(shell::pause);
        }
        window.onClose(supervisor::end);
        wiring.add(supervisor.ending().subscribe(null, null, transport::close));
        wiring.add(window.canvas().inputs().subscribe(gate::take));
        wiring.add(Gamepads.events(System.err::println).subscribe(router::pad));
        wiring.add(window.canvas()
                .frames(() -> display.picture(files.settings.current(), shell, ifUndrawn), display::size)
                .subscribe(display::frameTook, thrown -> {
                    drawingFailure = Option.some(RunFailure.blaming("the painter", thrown));
                    supervisor.end();
                }));
    }

    /** The input of a new playthrough. */
    Inputs inputs() {
        Inputs player = launch.options().bot()
                ? launch.game().bot().and(Inputs.from(gate.inputs().filter(input -> input.type() == Input.Type.RESIZE)))
                : Inputs.from(gate.inputs());
        return files.profile
                .map(ProfileKeeper::inputs)
                .getOrElse(Inputs::script)
                .and(player)
                .and(launch.extras().inputs());
    }

    Seq<RunSubscriber<S>> subscribers() {
        RunSubscriber<S> heard = run -> sound(run.clock(), run.sound());
        Option<RunSubscriber<S>> saved = files.profile.map(keeper -> keeper::follow);
        RunSubscriber<S> shown = run -> display.follow(run.launch(), run.clock(), run.worlds());
        return List.of(heard, shown).appendAll(saved).append(this::hearRequests);
    }

    /** Gives a key to one of the developer's tools, unless the game has it. */
    void onKey(String key, Runnable action) {
        window.onKey((stroke, repeat) -> {
            if (!repeat
                    && !router.isTyping()
                    && stroke.isAnyOf(List.of(key))
                    && files.settings.current().bindings().isFree(key)) {
                action.run();
            }
        });
    }

    Mono<Void> sound(BeatClock clock, Flux<Note> notes) {
        return speaker.map(open -> open.play(clock, notes))
                .getOrElse(notes::then)
                .onErrorMap(thrown -> RunFailure.blaming("the speaker", thrown));
    }

    void obey(Request request) {
        switch (request) {
            case QUIT -> quit();
            case RESTART -> restart();
            case START_TYPING -> setTyping(!launch.options().bot());
            case STOP_TYPING -> setTyping(false);
        }
    }

    /** Runs streams on a new clock, which the speaker paces if there is one. */
    <T> Flux<T> run(ClockSettings settings, Function<BeatClock, Publisher<T>> streams) {
        return speaker.fold(() -> BeatClock.run(settings, streams), source -> BeatClock.run(settings, source, streams));
    }

    Option<Throwable> drawingFailure() {
        return drawingFailure;
    }

    Option<Throwable> shellFailure() {
        return shellFailure;
    }

    @Override
    public void pause() {
        transport.pause();
    }

    @Override
    public void resume() {
        transport.resume();
    }

    @Override
    public void restart() {
        transport.restart();
    }

    @Override
    public void quit() {
        supervisor.end();
    }

    @Override
    public void lendInput(boolean toGame) {
        window.canvas().setInputEnabled(toGame);
    }

    @Override
    public Option<World<?>> world() {
        return display.world();
    }

    @Override
    public Option<Duration> soundOffset() {
        return speaker.map(open -> Speakers.offset(launch));
    }

    @Override
    public <T> Flux<World<T>> playAside(Game<T> game, Score<T> score, Inputs inputs) {
        return run(
                ClockSettings.of(game.tempo())
                        .latency(speaker.map(Speaker::latency).getOrElse(Duration.ZERO)),
                clock -> {
                    Flux<World<T>> worlds = game.worlds(clock, inputs);
                    return worlds.takeUntilOther(speaker.map(open -> open.play(clock, score.notes(clock, worlds)))
                            .getOrElse(Mono::never));
                });
    }

    @Override
    public void notice(String line) {
        notices.add(line);
    }

    @Override
    public void fail(Throwable failure) {
        shellFailure = Option.some(failure);
        supervisor.end();
    }

    @Override
    public void close() {
        wiring.dispose();
        shell.close();
        files.close();
    }

    /** Typing is taken from the past too, so that it stands after a rewind as it stood then. */
    private Mono<?> hearRequests(RunStreams<S> run) {
        setTyping(false);
        return Mono.when(
                run.endings().doOnNext(this::obey),
                run.worlds()
                        .filter(world -> run.branch().liveFrom().isDefined())
                        .flatMapIterable(world -> world.events(Request.TOPIC))
                        .filter(request -> request == Request.START_TYPING || request == Request.STOP_TYPING)
                        .doOnNext(this::obey));
    }

    private void setTyping(boolean typing) {
        if (typing != router.isTyping()) {
            router.setTyping(typing);
            EventQueue.invokeLater(this::bindKeys);
        }
    }

    private void apply(PlayerSettings settings) {
        speaker.forEach(open -> open.volume(settings.music(), settings.effects()));
        window.setFullScreen(settings.fullScreen());
        EventQueue.invokeLater(this::bindKeys);
    }

    private void bindKeys() {
        Seq<Control> played = files.settings.current().bindings().played();
        window.canvas().setControls(router.isTyping() ? played.map(Control::boundTo) : played);
    }
}
