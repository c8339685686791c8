package dev.downbeat.arcade;

import dev.downbeat.arcade.internal.drivers.Platform;
import dev.downbeat.arcade.internal.launch.Edition;
import dev.downbeat.arcade.internal.launch.Extras;
import dev.downbeat.arcade.internal.launch.Invocation;
import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.arcade.internal.launch.Options;
import dev.downbeat.arcade.internal.launch.Setup;
import dev.downbeat.arcade.internal.session.Play;
import dev.downbeat.arcade.shell.PauseMenu;
import dev.downbeat.arcade.shell.Shell;
import dev.downbeat.music.Score;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.kit.Skin;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A game, ready to be played or shipped, from {@link Arcade#of}. Besides the command line, it has a pause menu and
 * remembers the player's settings. Immutable.
 *
 * <pre>{@code
 * Arcade.of(GAME, SCORE).icon(ICON).saving(SAVE).withoutDeveloperKeys().play(args);
 * }</pre>
 *
 * @param <S> the game's state
 */
public final class Launcher<S> {
    private static final int LONGEST_COUNT_IN = 16;

    private final Edition<S> edition;
    private final Extras extras;

    Launcher(Edition<S> edition, Extras extras) {
        this.edition = edition;
        this.extras = extras;
    }

    /** Returns this with an icon for its window, drawn about the origin within a square of 64 units. */
    public Launcher<S> icon(Picture icon) {
        return with(it -> it.icon = Option.some(icon));
    }

    /** Returns this with a font and colours for its menu. */
    public Launcher<S> skin(Skin skin) {
        return with(it -> it.skin = skin);
    }

    /** Returns this with a pause menu of the game's own, which is made anew each time that the game is paused. */
    public Launcher<S> pauseMenu(Function<Shell, PauseMenu> menu) {
        return with(it -> it.menu = Option.some(menu));
    }

    /**
     * Returns this with one more item in the pause menu. Choosing it closes the menu, and the game hears that through
     * {@code on.messages(message)}, so it replays.
     *
     * @throws IllegalArgumentException unless the message is words of letters, digits, hyphens and underscores
     */
    public Launcher<S> offering(String label, String message) {
        Input unused = Input.message(message, "");
        return with(it -> it.offers = extras.offers.put(message, label));
    }

    /**
     * Returns this with Restart left to the game, as when it should begin only the level again. The pause menu's item has
     * this label, and in place of a new run it sends the message {@code "restart"}, as {@link #offering} does.
     */
    public Launcher<S> restarting(String label) {
        return offering(label, Extras.RESTART);
    }

    /**
     * Returns this counting the player back in after a pause, with clicks that lead up to the game's next beat.
     *
     * @throws IllegalArgumentException unless there are 0 to 16 beats
     */
    public Launcher<S> countIn(int beats) {
        Options.refuseIf(beats < 0 || beats > LONGEST_COUNT_IN, "a count-in has 0 to 16 beats, not " + beats);
        return with(it -> it.countInBeats = beats);
    }

    /** Returns this loading and storing a player's profile, in a folder named for the game. */
    public Launcher<S> saving(Save<?> save) {
        return with(it -> it.profile = Option.some(save.format));
    }

    /**
     * Returns this keeping the run when the player quits or the game crashes, so that the next launch offers to go on from
     * there. If the rules have changed by then, it goes on from the start of its {@link Game#chapters chapter}.
     *
     * <p>The run is kept on each bar line and on quitting, and removed once it is no longer under way. It goes on with
     * its own seed and latency. If it has no chapter to fall back on, or cannot be read, the player is told and the
     * file is set aside. A run that went on after its rules had changed has a replay that the new rules cannot play
     * from the start. A chapter that cannot be stored ends the game by the next bar line, in a headless run too. A run
     * is neither kept nor offered with {@code --bot}, {@code --replay}, {@code --watch}, {@code --seed}, {@code --bpm},
     * {@code --track} or an option of the game's own.
     *
     * @param underWay tells of a state whether there is anything to go on with, as there is not on a title screen
     */
    @SuppressWarnings("unchecked") // It is asked only about this edition's states.
    public Launcher<S> continuing(Predicate<? super S> underWay) {
        return with(it -> it.worthKeeping = Option.some(state -> underWay.test((S) state)));
    }

    /** Returns this with more input, such as a MIDI keyboard's. It is recorded, and unused while a replay plays. */
    public Launcher<S> inputs(Inputs more) {
        return with(it -> it.inputs = extras.inputs.and(more));
    }

    /**
     * Returns this with an earlier {@link Game#edition(int) edition} of the game, on which that edition's replays play.
     *
     * @throws IllegalArgumentException unless its number is lower than the game's, and not yet given
     */
    public <T> Launcher<S> earlier(Game<T> oldGame, Score<T> oldScore) {
        int number = oldGame.edition();
        Options.refuseIf(
                number >= edition.number() || extras.earlier.exists(given -> given.number() == number),
                "an earlier edition needs a number of its own below the game's " + edition.number() + ", not "
                        + number);
        return with(it -> it.earlier = extras.earlier.append(new Edition<>(oldGame, oldScore)));
    }

    /** Returns this with no keys for rewind, stepping or the overlay. */
    public Launcher<S> withoutDeveloperKeys() {
        return with(it -> it.hasDeveloperKeys = false);
    }

    /** Returns this for a game that plays the {@link Arguments#song song} of {@code --track} itself, in its own time. */
    public Launcher<S> playingItsOwnSong() {
        return with(it -> it.playsItsOwnSong = true);
    }

    /** Returns this with the bar line at which a headless run stops if {@code --bars} is not given. */
    public Launcher<S> headlessBars(long bars) {
        return with(it -> it.headlessBars = Option.some(bars));
    }

    /** Plays the game as the arguments say, then ends the process with the status of {@link #run}. */
    public void play(String... args) {
        Arcade.exit(args, () -> run(args));
    }

    /**
     * Plays the game as the arguments say, and returns when it is over. Messages go to standard error.
     *
     * <p>Closing the window, Ctrl-C or {@code System.exit} ends the run and finishes its files. A rule that never
     * returns counts as a failure four seconds later. Each file is written through a hidden draft in its folder, and
     * one that cannot be written does not stop the others. One that cannot take its place, as when another program has
     * it open on Windows, is kept beside it as {@code NAME.kept-1.EXT}.
     *
     * <p>After a failure, the command that reproduces it is printed. A start script can set the system property
     * {@code downbeat.command} to the words that should begin that command.
     *
     * @return 0; 2 for bad arguments or a bad file; 1 if the game failed, or differed from its replay
     */
    public int run(String... args) {
        return Arcade.run(args, edition.game().name(), List.empty(), given -> this);
    }

    int run(Options options, Invocation invocation) throws IOException {
        Platform platform = Platform.find();
        platform.intercept(edition);
        String name = edition.game().name();
        Launch<?> launch =
                new Setup(options, extras).launch(name.isEmpty() ? edition.named(invocation.gameName()) : edition);
        return new Play(platform, invocation, name).game(launch);
    }

    private Launcher<S> with(Consumer<Extras> change) {
        return new Launcher<>(edition, extras.with(change));
    }
}
