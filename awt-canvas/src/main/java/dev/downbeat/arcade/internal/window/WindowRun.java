package dev.downbeat.arcade.internal.window;

import dev.downbeat.arcade.internal.files.CrashReport;
import dev.downbeat.arcade.internal.files.Images;
import dev.downbeat.arcade.internal.files.RunFiles;
import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.arcade.internal.run.Branch;
import dev.downbeat.arcade.internal.run.Outcome;
import dev.downbeat.arcade.internal.run.Playthrough;
import dev.downbeat.arcade.internal.run.RunFailure;
import dev.downbeat.arcade.internal.run.RunSubscriber;
import dev.downbeat.arcade.internal.run.Supervisor;
import dev.downbeat.canvas.internal.input.Keystroke;
import dev.downbeat.canvas.internal.window.GameWindow;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.music.output.Speaker;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Input;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Mono;

/** Plays a run in a window, with the speaker setting its pace. Each rewind ends one playthrough and starts another. */
public final class WindowRun<S> {
    private final Launch<S> launch;
    private final Option<Speaker> speaker;
    private final Supervisor supervisor;
    private final InputGate gate;
    private final Transport transport;
    private final Display<S> display;
    private volatile @Nullable Throwable drawingFailure;

    private WindowRun(Launch<S> launch, Option<Speaker> speaker, Supervisor supervisor) {
        this.supervisor = supervisor;
        this.launch = launch;
        this.speaker = speaker;
        this.gate = new InputGate(launch.game().controls());
        this.transport = new Transport(gate);
        this.display = new Display<>(launch, speaker, transport::isPaused);
    }

    public static <S> Outcome play(Launch<S> launch, Supervisor supervisor) {
        Vec size = Images.fitted(launch.game().size(), 1280, 720);
        Option<Speaker> speaker = Option.when(launch.options().usesSpeaker(), () -> Speakers.open(launch));
        try (GameWindow window =
                GameWindow.open(launch.game().name(), launch.bindings().played(), (int) size.x(), (int) size.y())) {
            Launch<S> heard = speaker.filter(open -> launch.replay().isEmpty())
                    .map(open -> launch.withLatency(open.latency()))
                    .getOrElse(launch);
            return new WindowRun<>(heard, speaker, supervisor).playIn(window);
        } finally {
            speaker.forEach(Speaker::close);
        }
    }

    private Outcome playIn(GameWindow window) {
        launch.bindings().clash().forEach(System.err::println);
        window.onKey((stroke, repeat) -> {
            if (!repeat && !launch.bindings().isPlayed(stroke)) {
                hear(stroke, window);
            }
        });
        window.onFocusLost(transport::pause);
        window.onClose(supervisor::end);
        Disposable wiring = Disposables.composite(
                supervisor.ending().subscribe(null, null, transport::close),
                window.canvas().inputs().subscribe(gate::take),
                window.canvas().frames(display::picture, display::size).subscribe(display::frameTook, thrown -> {
                    drawingFailure = RunFailure.blaming("the painter", thrown);
                    supervisor.end();
                }));
        try {
            return playUntilOver();
        } finally {
            wiring.dispose();
        }
    }

    private void hear(Keystroke stroke, GameWindow window) {
        if (stroke.isAnyOf(launch.bindings().pause().keys())) {
            transport.togglePause();
            return;
        }
        Tool.leftBy(launch.bindings())
                .find(tool -> stroke.isAnyOf(List.of(tool.key)))
                .forEach(tool -> {
                    switch (tool) {
                        case STEP -> transport.step();
                        case REWIND -> transport.rewind();
                        case OVERLAY -> display.toggleOverlay();
                        case FULL_SCREEN -> window.setFullScreen(!window.isFullScreen());
                    }
                });
    }

    private Outcome playUntilOver() {
        Branch branch = Branch.first(launch);
        while (true) {
            Playthrough<S> playthrough = new Playthrough<>(launch, branch, subscribers(), supervisor);
            Throwable failure = play(playthrough);
            if (failure != null || !transport.isRewinding()) {
                Throwable undrawn = drawingFailure;
                return failure == null && undrawn != null
                        ? playthrough.finishUndrawn(
                                undrawn,
                                List.of(
                                        "--headless",
                                        "--png",
                                        CrashReport.freeName("frame.png").toString()))
                        : playthrough.finish(failure);
            }
            playthrough.drop();
            branch = branch.rewound(playthrough.recording(), playthrough.tempo());
        }
    }

    private Seq<RunSubscriber<S>> subscribers() {
        Option<RunSubscriber<S>> heard = speaker.map(open -> run ->
                open.play(run.clock(), run.sound()).onErrorMap(thrown -> RunFailure.blaming("the speaker", thrown)));
        return heard.toList().append(display).appendAll(RunFiles.of(launch.options()));
    }

    private @Nullable Throwable play(Playthrough<S> playthrough) {
        Inputs player = launch.options().bot()
                ? launch.game().bot().and(Inputs.from(gate.inputs().filter(input -> input.type() == Input.Type.RESIZE)))
                : Inputs.from(gate.inputs());
        Function<BeatClock, Mono<Throwable>> streams =
                clock -> playthrough.play(clock, player, transport.attach(clock));
        return speaker.fold(
                        () -> BeatClock.run(playthrough.clockSettings(), streams),
                        source -> BeatClock.run(playthrough.clockSettings(), source, streams))
                .onErrorResume(Mono::just)
                .takeUntilOther(playthrough.abandoned())
                .blockLast();
    }
}
