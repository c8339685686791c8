package dev.downbeat.arcade;

import dev.downbeat.arcade.internal.files.CrashReport;
import dev.downbeat.arcade.internal.headless.HeadlessRun;
import dev.downbeat.arcade.internal.launch.Invocation;
import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.arcade.internal.launch.Setup;
import dev.downbeat.arcade.internal.options.Options;
import dev.downbeat.arcade.internal.run.Outcome;
import dev.downbeat.arcade.internal.run.Supervisor;
import dev.downbeat.arcade.internal.window.WindowRun;
import dev.downbeat.music.Score;
import dev.downbeat.world.Game;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;

/**
 * Runs a game from its {@code main}, with a window, sound, pause, rewind, replays and the whole command line. Try
 * {@code --help}.
 */
public final class Arcade {
    private static final int ENDED = 0;
    private static final int FAILED = 1;
    private static final int REFUSED = 2;

    private Arcade() {}

    /** Plays a game that has no music; see {@link #play(Game, Score, String...)}. */
    public static <S> void play(Game<S> game, String... args) {
        play(game, Score.in("c:major"), args);
    }

    /** Plays a game as the arguments say, then ends the process with the status of {@link #run}. */
    public static <S> void play(Game<S> game, Score<S> score, String... args) {
        if (Arrays.asList(args).contains("--headless")) {
            // Or else AWT connects to the display just to make an image, and fails if that is dead.
            System.setProperty("java.awt.headless", "true");
        }
        System.exit(run(game, score, args));
    }

    /**
     * Plays a game as the arguments say, and returns when it is over. Messages go to standard error.
     *
     * @return 0; 2 for bad arguments or a bad file; 1 if the game failed, or differed from its replay
     */
    public static <S> int run(Game<S> game, Score<S> score, String... args) {
        Invocation invocation = Invocation.current(List.of(Arcade.class), args);
        Game<S> named = game.name().isEmpty() ? game.named(invocation.gameName()) : game;
        try {
            Option<Options> options = Options.parse(named.name(), args);
            if (options.isEmpty()) {
                return ENDED;
            }
            Setup setup = new Setup(options.get(), () -> Preferences.load().latency());
            return run(setup.launch(named, score), invocation);
        } catch (IllegalArgumentException | UncheckedIOException bad) {
            return refuse(String.valueOf(bad.getMessage()));
        } catch (IOException bad) {
            return refuse("cannot use a file: " + bad);
        }
    }

    private static int run(Launch<?> launch, Invocation invocation) {
        Options options = launch.options();
        try (Supervisor supervisor = new Supervisor()) {
            Outcome outcome =
                    options.headless() ? HeadlessRun.play(launch, supervisor) : WindowRun.play(launch, supervisor);
            CrashReport.print(outcome, options, invocation);
            if (!outcome.endedWell() || (outcome.differed() && !options.takeOver())) {
                return FAILED;
            }
            return outcome.unwritten() ? REFUSED : ENDED;
        }
    }

    private static int refuse(String why) {
        System.err.println(why.replaceAll("\\R", " "));
        return REFUSED;
    }
}
