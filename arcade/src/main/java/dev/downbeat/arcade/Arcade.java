package dev.downbeat.arcade;

import dev.downbeat.arcade.internal.config.LatencyFile;
import dev.downbeat.arcade.internal.drivers.Platform;
import dev.downbeat.arcade.internal.launch.Edition;
import dev.downbeat.arcade.internal.launch.Extras;
import dev.downbeat.arcade.internal.launch.FlagSpec;
import dev.downbeat.arcade.internal.launch.Invocation;
import dev.downbeat.arcade.internal.launch.Options;
import dev.downbeat.arcade.internal.session.Play;
import dev.downbeat.music.Score;
import dev.downbeat.world.Game;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.IOException;
import java.time.Duration;
import java.util.function.IntSupplier;

/**
 * Runs a game from its {@code main}, with a window, sound, a pause menu, rewind, replays and the whole command line. Try
 * {@code --help}.
 */
public final class Arcade {
    private Arcade() {}

    /** Returns the launcher of a game that has no music; see {@link #of(Game, Score)}. */
    public static <S> Launcher<S> of(Game<S> game) {
        return of(game, Score.in("c:major"));
    }

    /** Returns a game's launcher, which can be given saves, an icon and more before it is played. */
    public static <S> Launcher<S> of(Game<S> game, Score<S> score) {
        return new Launcher<>(new Edition<>(game, score), new Extras());
    }

    /** Is short for {@code Arcade.of(game).play(args)}. */
    public static <S> void play(Game<S> game, String... args) {
        of(game).play(args);
    }

    /** Is short for {@code Arcade.of(game, score).play(args)}. */
    public static <S> void play(Game<S> game, Score<S> score, String... args) {
        of(game, score).play(args);
    }

    /** Is short for {@code Arcade.of(game, score).run(args)}. */
    public static <S> int run(Game<S> game, Score<S> score, String... args) {
        return of(game, score).run(args);
    }

    /** Plays a game that has options of its own, and is made from their values. Then it ends the process. */
    public static void play(String[] args, Iterable<Flag<?>> options, Arguments.Reader reader) {
        exit(args, () -> run(args, options, reader));
    }

    /** As {@link #play(String[], Iterable, Arguments.Reader)}, but returns the status, as {@link Launcher#run} does. */
    public static int run(String[] args, Iterable<Flag<?>> options, Arguments.Reader reader) {
        return run(args, "", List.ofAll(options).map(flag -> flag.spec), reader);
    }

    /**
     * Opens a window in which the player taps along to a click, and may save the {@link #latency} that this
     * shows. The pause menu does the same within a game.
     *
     * @return 0; or 2, with a line on standard error, if there is no display or sound, or the file cannot be written
     */
    public static int calibrate() {
        return Play.status(() -> Play.calibration(Platform.find()));
    }

    /**
     * Returns how much later the player hears sound than the device reports, as {@link #calibrate calibrated} for every game
     * on this machine; zero if it never was. The launcher allows for it; a program that opens its own speaker gives it that.
     *
     * @throws IllegalArgumentException with a one-line message if the file is damaged or from a newer version
     * @throws IOException if it cannot be read
     */
    public static Duration latency() throws IOException {
        return LatencyFile.usual().read();
    }

    static void exit(String[] args, IntSupplier status) {
        if (List.of(args).contains("--headless")) {
            // Or else AWT connects to the display just to make an image, and fails if that is dead.
            System.setProperty("java.awt.headless", "true");
        }
        System.exit(status.getAsInt());
    }

    static int run(String[] args, String name, Seq<FlagSpec<?>> own, Arguments.Reader reader) {
        Invocation invocation = Invocation.ofCaller(args);
        return Play.status(() -> {
            Option<Options> options = Options.parse(name.isEmpty() ? invocation.gameName() : name, own, args);
            return options.isEmpty()
                    ? 0
                    : reader.launcher(new Arguments(options.get())).run(options.get(), invocation);
        });
    }
}
