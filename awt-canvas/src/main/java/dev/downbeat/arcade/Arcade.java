package dev.downbeat.arcade;

import dev.downbeat.music.Score;
import dev.downbeat.world.Game;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import picocli.CommandLine;

/**
 * Runs a game from its {@code main}, with a window, sound, pause, rewind, replays and the whole command line. Try
 * {@code --help}.
 */
public final class Arcade {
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
        Invocation invocation = Invocation.current();
        Game<S> named = game.name().isEmpty() ? game.named(invocation.gameName()) : game;
        Options options = new Options();
        CommandLine parser =
                new CommandLine(options).setCommandName(named.name()).setExpandAtFiles(false);
        try {
            if (parser.parseArgs(args).isUsageHelpRequested()) {
                parser.usage(System.out);
                return 0;
            }
            options.check();
            Launch<S> launch = new Setup(options).launch(named, score);
            Outcome outcome = options.headless ? HeadlessRun.play(launch) : WindowRun.play(launch);
            return outcome.report(launch, invocation);
        } catch (CommandLine.ParameterException bad) {
            return refuse(bad.getMessage() + "; see --help");
        } catch (IllegalArgumentException | UncheckedIOException bad) {
            return refuse(String.valueOf(bad.getMessage()));
        } catch (IOException bad) {
            return refuse("cannot use a file: " + bad);
        }
    }

    private static int refuse(String why) {
        System.err.println(why.replaceAll("\\R", " "));
        return CommandLine.ExitCode.USAGE;
    }
}
