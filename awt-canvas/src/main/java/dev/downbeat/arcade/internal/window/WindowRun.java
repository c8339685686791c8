package dev.downbeat.arcade.internal.window;

import dev.downbeat.arcade.internal.files.CrashReport;
import dev.downbeat.arcade.internal.files.Images;
import dev.downbeat.arcade.internal.files.RunFiles;
import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.arcade.internal.run.Branch;
import dev.downbeat.arcade.internal.run.Outcome;
import dev.downbeat.arcade.internal.run.Playthrough;
import dev.downbeat.arcade.internal.run.Supervisor;
import dev.downbeat.canvas.internal.window.GameWindow;
import dev.downbeat.music.output.Speaker;
import dev.downbeat.world.geometry.Vec;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.BiFunction;
import reactor.core.publisher.Mono;

/** Plays a run in a window. Each rewind or restart ends one playthrough and starts another. */
public final class WindowRun {
    private WindowRun() {}

    public static <S> Outcome play(Launch<S> launch, Supervisor supervisor) {
        return inWindow(launch, supervisor, (heard, cabinet) -> {
            cabinet.switchOn((clock, undrawn) -> {
                throw undrawn;
            });
            return playUntilOver(heard, cabinet, supervisor);
        });
    }

    /** Opens the devices for some work, which is given the launch with the speaker's latency. */
    static <S, T> T inWindow(Launch<S> launch, Supervisor supervisor, BiFunction<Launch<S>, Cabinet<S>, T> work) {
        Vec size = Images.fitted(launch.game().size(), 1280, 720);
        Option<Speaker> speaker = Option.when(launch.options().usesSpeaker(), () -> Speakers.open(launch));
        try (GameWindow window =
                GameWindow.open(launch.game().name(), launch.bindings().played(), (int) size.x(), (int) size.y())) {
            Launch<S> heard = speaker.filter(open -> launch.replay().isEmpty())
                    .map(open -> launch.withLatency(open.latency()))
                    .getOrElse(launch);
            try (Cabinet<S> cabinet = new Cabinet<>(heard, window, speaker, supervisor)) {
                return work.apply(heard, cabinet);
            }
        } finally {
            speaker.forEach(Speaker::close);
        }
    }

    private static <S> Outcome playUntilOver(Launch<S> first, Cabinet<S> cabinet, Supervisor supervisor) {
        Launch<S> launch = first;
        Branch branch = Branch.first(launch);
        while (true) {
            Playthrough<S> playthrough = new Playthrough<>(
                    launch, branch, cabinet.subscribers().appendAll(RunFiles.of(launch.options())), supervisor);
            Option<Throwable> failure = play(playthrough, cabinet).orElse(cabinet::shellFailure);
            if (failure.isDefined() || !cabinet.transport.wantsAnother()) {
                return finish(playthrough, failure, cabinet.drawingFailure());
            }
            playthrough.drop();
            if (cabinet.transport.isRestarting()) {
                launch = launch.restarted();
                branch = Branch.first(launch);
            } else {
                branch = branch.rewound(playthrough.recording(), playthrough.tempo());
            }
        }
    }

    private static <S> Option<Throwable> play(Playthrough<S> playthrough, Cabinet<S> cabinet) {
        return Option.of(cabinet.<Throwable>run(
                        playthrough.clockSettings(),
                        clock -> playthrough.play(clock, cabinet.inputs(), cabinet.transport.attach(clock)))
                .onErrorResume(Mono::just)
                .takeUntilOther(playthrough.abandoned())
                .blockLast());
    }

    private static Outcome finish(Playthrough<?> playthrough, Option<Throwable> failure, Option<Throwable> undrawn) {
        if (failure.isEmpty() && undrawn.isDefined()) {
            String frame = CrashReport.freeName("frame.png").toString();
            return playthrough.finishUndrawn(undrawn.get(), List.of("--headless", "--png", frame));
        }
        return playthrough.finish(failure.getOrNull());
    }
}
