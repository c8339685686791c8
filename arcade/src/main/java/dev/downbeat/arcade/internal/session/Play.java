package dev.downbeat.arcade.internal.session;

import dev.downbeat.arcade.internal.config.LatencyFile;
import dev.downbeat.arcade.internal.drivers.Background;
import dev.downbeat.arcade.internal.drivers.Edit;
import dev.downbeat.arcade.internal.drivers.Platform;
import dev.downbeat.arcade.internal.drivers.Progress;
import dev.downbeat.arcade.internal.drivers.Shutdown;
import dev.downbeat.arcade.internal.drivers.Sound;
import dev.downbeat.arcade.internal.drivers.Window;
import dev.downbeat.arcade.internal.files.CrashReport;
import dev.downbeat.arcade.internal.files.Exports;
import dev.downbeat.arcade.internal.files.Outcome;
import dev.downbeat.arcade.internal.files.RecordedPass;
import dev.downbeat.arcade.internal.launch.Edition;
import dev.downbeat.arcade.internal.launch.Extras;
import dev.downbeat.arcade.internal.launch.Flags;
import dev.downbeat.arcade.internal.launch.Invocation;
import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.arcade.internal.launch.Options;
import dev.downbeat.arcade.internal.launch.Setup;
import dev.downbeat.arcade.internal.live.WatchedPass;
import dev.downbeat.arcade.internal.run.Failure;
import dev.downbeat.arcade.internal.run.RunFailure;
import dev.downbeat.arcade.internal.state.CalibrationPage;
import dev.downbeat.arcade.internal.state.Effect;
import dev.downbeat.music.Score;
import dev.downbeat.world.Game;
import io.vavr.collection.List;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.function.Consumer;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Opens the drivers that a launch needs, runs a {@link Session} on them, finishes the files, and gives the exit status. */
public record Play(Platform platform, Invocation invocation, String givenName) {
    private static final int ENDED = 0;
    private static final int FAILED = 1;
    private static final int REFUSED = 2;

    public interface Work {
        int status() throws IOException;
    }

    /** Does some work, whose bad arguments or bad file are one line for the user. */
    public static int status(Work work) {
        try {
            return work.status();
        } catch (IllegalArgumentException | UncheckedIOException | IOException bad) {
            String why = bad instanceof IOException ? "cannot use a file: " + bad : String.valueOf(bad.getMessage());
            System.err.println(why.replaceAll("\\R", " "));
            return REFUSED;
        }
    }

    /** The calibration is a session that begins on its page, in front of a game with nothing in it. */
    public static int calibration(Platform platform) throws IOException {
        Game<Integer> blank = Game.of(0).named("calibrate").size(960, 540);
        Extras extras = new Extras().with(it -> it.hasDeveloperKeys = false);
        // Calibrating is the cure for a damaged file.
        Duration stored = Try.of(LatencyFile.usual()::read).getOrElse(Duration.ZERO);
        Launch<?> launch = new Setup(
                        Options.parse("", List.empty(), "--latency=" + stored.toMillis())
                                .get(),
                        extras)
                .launch(new Edition<>(blank, Score.in("c:major")));
        Inbox inbox = new Inbox();
        Failure silence = new Failure(
                new IllegalArgumentException("calibrate needs sound, and no sound device is playing"), List.empty());
        ArrayList<Duration> saved = new ArrayList<>();
        PlayerFiles files = new PlayerFiles() {
            @Override
            public void remember(Effect.Measured chosen) {
                saved.add(chosen.latency());
            }
        };
        inbox.tell(CalibrationPage::openAlone);
        Ending ending;
        try (Window window = Try.of(() -> platform.window(blank.name(), blank.size(), Option.none()))
                        .getOrElseThrow(none -> new IllegalArgumentException(
                                "calibrate needs a display; without one, give a game --latency MS", none));
                Sound sound = platform.speaker(stored, warning -> inbox.tell(state -> state.failed(silence)))) {
            Exports none = new Exports(platform, new Progress());
            ending = play(
                    platform,
                    launch,
                    new Drivers(Option.some(window), sound, Option.none(), files, none, Mono.never(), Runnable::run),
                    inbox);
        }
        ending.failure()
                .forEach(failure ->
                        Options.refuseIf(true, String.valueOf(failure.thrown().getMessage())));
        System.out.println(
                saved.isEmpty()
                        ? "the latency is unchanged"
                        : LatencyFile.usual().write(saved.get(0)));
        return ENDED;
    }

    public int game(Launch<?> launch) {
        try (Progress progress = new Progress();
                Shutdown shutdown = new Shutdown(progress)) {
            Drivers headless = Drivers.headless(new Exports(platform, progress), shutdown.begun());
            return launch.options().has(Flags.HEADLESS)
                    ? finish(play(platform, launch, headless, new Inbox()), launch.options(), headless.exports())
                    : inWindow(launch, headless.exports(), shutdown.begun());
        }
    }

    private int inWindow(Launch<?> launch, Exports exports, Mono<Thread> shutdown) {
        Options options = launch.options();
        Option<Flux<Edit>> edits = options.get(Flags.WATCH)
                .map(sources -> platform.edits(sources, invocation.main(), invocation.arguments()));
        Inbox inbox = new Inbox();
        PlayerFiles files;
        Ending ending;
        Consumer<String> warnings = System.err::println;
        try (Sound sound = options.usesSpeaker() ? platform.speaker(launch.offset(), warnings) : Sound.MUTED;
                Window window =
                        platform.window(launch.game().name(), launch.game().size(), launch.extras().icon)) {
            files = StoredFiles.open(launch, givenName, invocation.main(), inbox::notice);
            Drivers drivers =
                    new Drivers(Option.some(window), sound, edits, files, exports, shutdown, Background.named("aside"));
            ending = play(platform, launch, drivers, inbox);
        }
        int status = finish(ending, options, exports);
        boolean saved = files.finish();
        return status == ENDED && !saved ? REFUSED : status;
    }

    private static Ending play(Platform platform, Launch<?> launch, Drivers drivers, Inbox inbox) {
        return platform.await(new Session(launch.heardAfter(drivers.sound().latency()), drivers, inbox).play());
    }

    /** The files of a run that was edited are written now, by playing it through the newest code. */
    private int finish(Ending ending, Options options, Exports exports) {
        if (ending.pass() instanceof WatchedPass watched) {
            ending.failure().forEach(failure -> System.err.println(RunFailure.inOneLine(failure.thrown())));
            watched.close();
            return finish(
                    play(platform, watched.asReplay(), Drivers.headless(exports, Mono.never()), new Inbox()),
                    options,
                    exports);
        }
        Outcome outcome = ((RecordedPass<?>) ending.pass()).finish(ending.failure());
        CrashReport.print(outcome, options, invocation);
        if (outcome.failure().isDefined() || (outcome.differed() && !options.has(Flags.TAKE_OVER))) {
            return FAILED;
        }
        return outcome.unwritten() ? REFUSED : ENDED;
    }
}
