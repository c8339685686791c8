package dev.downbeat.arcade.internal.state;

import dev.downbeat.arcade.internal.controls.Bindings;
import dev.downbeat.arcade.internal.controls.Hands;
import dev.downbeat.arcade.internal.drivers.Window;
import dev.downbeat.arcade.internal.launch.Extras;
import dev.downbeat.arcade.internal.launch.Flags;
import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.arcade.internal.launch.Options;
import dev.downbeat.arcade.internal.run.Failure;
import dev.downbeat.arcade.internal.run.RunFailure;
import dev.downbeat.arcade.shell.Request;
import dev.downbeat.world.input.Input;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * All that the launcher knows, folded from {@link Change changes}. What the devices do follows from it.
 *
 * @param pauseMenu makes the page that pausing opens
 * @param page what is in front of the game, and holds it: a menu, one of its pages, or the count-in
 * @param effects those of the last change alone
 */
public record State(
        Launch<?> launch,
        Function<State, Page> pauseMenu,
        Course course,
        Option<Page> page,
        Player player,
        Settings settings,
        Code code,
        Display display,
        Seq<Effect> effects) {
    /** A game's own pause menu acts through {@code tell}. */
    public static State first(Launch<?> launch, Choices stored, Consumer<Change> tell) {
        Bindings usual = Bindings.of(launch.game().controls());
        return new State(
                launch,
                state -> launch.extras()
                        .menu
                        .fold(() -> MenuPage.of(MainMenu.PAUSED), own -> new OwnMenu(own, state, tell)),
                Course.FIRST,
                Option.none(),
                Player.NEW,
                new Settings(stored.overriddenBy(launch.options(), usual), usual),
                new Code(launch.edition(), launch.edition(), Option.none(), Option.none(), false, false),
                Display.blank(launch),
                List.empty());
    }

    /** The step of the fold. The only code in it that is not the launcher's own is a game's menu. */
    public State after(Change change) {
        State quiet = withEffects(List.empty());
        State next = Try.of(() -> RunFailure.guarding("the menu", () -> change.apply(quiet)))
                .getOrElseGet(thrown -> quiet.failed(new Failure(thrown, List.empty())));
        return page.isDefined() ? next.retold() : next;
    }

    public Mode mode() {
        if (course.mode() != Mode.PLAYING || page.isEmpty()) {
            return course.mode();
        }
        return showsMenu() ? Mode.IN_MENU : isInMenu() ? Mode.PAUSED : Mode.COUNTING_IN;
    }

    /** What the player is waiting for, if anything. */
    public Option<String> work() {
        if (code.loading()) {
            return Option.some("COMPILING");
        }
        boolean behind = mode() == Mode.CATCHING_UP
                || mode() == Mode.REWINDING
                || code.whenReady().isDefined();
        boolean starting = display.world().forAll(world -> world.time().isZero());
        return Option.when(behind, starting ? "LOADING" : "CATCHING UP");
    }

    /** A game whose own cursor cannot be drawn fails when its picture is made. */
    public boolean showsCursor() {
        return page.isDefined()
                || !display.view()
                        .exists(view -> Try.of(view.screen()::hasCursor).getOrElse(false));
    }

    public State reported(int pass, Mode reached) {
        return with(course.reported(pass, reached));
    }

    public State obeying(Request request) {
        return switch (request) {
            case QUIT -> quit();
            case RESTART -> launch.options().has(Flags.HEADLESS) ? quit() : restarted();
            case START_TYPING -> typing(!launch.options().has(Flags.BOT));
            case STOP_TYPING -> typing(false);
            case SHOW_SETTINGS -> showing(state -> state.opening(MenuPage.of(MainMenu.SETTINGS)));
            case SHOW_CONTROLS -> showing(ControlsSheet::open);
            case SHOW_CALIBRATION -> showing(CalibrationPage::open);
        };
    }

    public State failed(Failure failure) {
        return with(course.ended(Option.some(failure)));
    }

    /** Tells the game how the player's controls stand, as a new run must be, and one that a page kept from hearing. */
    public State retold() {
        return page.isDefined()
                ? this
                : toGame(player.hands().standing(settings.bindings().played()));
    }

    /** Shows a line for a while, and prints it. */
    public State saying(String line) {
        return with(display.noting(line)).doing(new Effect.Said(line));
    }

    /** Shows a line until another takes its place, and prints it. The empty one clears it. */
    public State pinning(String line) {
        State pinned = with(display.pinning(line));
        return line.isEmpty() ? pinned : pinned.doing(new Effect.Said(line));
    }

    public State painted(Window.Painted frame) {
        State timed = with(display.after(frame));
        page.forEach(front -> front.painted(timed));
        return timed;
    }

    public State with(Display changed) {
        return new State(launch, pauseMenu, course, page, player, settings, code, changed, effects);
    }

    public State doing(Effect effect) {
        return withEffects(effects.append(effect));
    }

    public State opening(Option<Page> front) {
        return new State(launch, pauseMenu, course, front, player, settings, code, display, effects);
    }

    State opening(Page front) {
        return opening(Option.some(front));
    }

    boolean isInMenu() {
        return page.exists(front -> !(front instanceof CountIn));
    }

    boolean showsMenu() {
        return isInMenu() && !display.overlay();
    }

    State paused() {
        return isInMenu()
                ? this
                : with(player.with(player.hands().offKeysAndPointer())).opening(pauseMenu.apply(this));
    }

    State resumed() {
        int beats = launch.extras().countInBeats;
        return isInMenu()
                ? opening(display.world().filter(world -> beats > 0).map(world -> CountIn.of(beats, world)))
                : this;
    }

    State rewound() {
        return with(course.again(Mode.REWINDING));
    }

    State restarted() {
        return opening(Option.none()).with(course.again(Mode.RESTARTING));
    }

    /** The items that the game adds to the pause menu, by their messages. Only a player can send it one. */
    Map<String, String> offers() {
        return launch.extras().offers.filter(offer -> isPlayed());
    }

    State restartedAsOffered() {
        return offers().containsKey(Extras.RESTART) ? sending(Extras.RESTART) : restarted();
    }

    State sending(String message) {
        return opening(Option.none()).toGame(List.of(Input.message(message, "")));
    }

    /** The run that is under way keeps the latency that it began with. */
    State calibrated(Duration offset) {
        return new State(launch.calibrated(offset), pauseMenu, course, page, player, settings, code, display, effects)
                .doing(new Effect.Measured(offset));
    }

    State quit() {
        return with(course.ended(Option.none()));
    }

    State choosing(UnaryOperator<Choices> change) {
        return with(new Settings(change.apply(settings.choices()), settings.usual()))
                .doing(new Effect.Remember(change));
    }

    /** Behind a page the game hears nothing, and what is held is only noted. */
    State holding(Hands hands) {
        return with(player.with(hands)).toGame(page.isEmpty() ? hands.inputs() : List.empty());
    }

    State with(Player changed) {
        return new State(launch, pauseMenu, course, page, changed, settings, code, display, effects);
    }

    State with(Settings changed) {
        return new State(launch, pauseMenu, course, page, player, changed, code, display, effects);
    }

    State with(Code changed) {
        return new State(launch, pauseMenu, course, page, player, settings, changed, display, effects);
    }

    private boolean isPlayed() {
        Options options = launch.options();
        return !options.has(Flags.HEADLESS, Flags.BOT) && (!options.has(Flags.REPLAY) || options.has(Flags.TAKE_OVER));
    }

    private State showing(UnaryOperator<State> opener) {
        return isPlayed() && !isInMenu() ? opener.apply(holding(player.hands().offKeysAndPointer())) : this;
    }

    private State typing(boolean on) {
        return on == (player.typing() != Player.Typing.OFF)
                ? this
                : with(new Player(player.hands(), player.onPad(), on ? Player.Typing.WAITING : Player.Typing.OFF))
                        .holding(player.hands().offKeysAndPointer());
    }

    private State toGame(Seq<Input> inputs) {
        return withEffects(effects.appendAll(inputs.map(Effect.ToGame::new)));
    }

    private State with(Course changed) {
        return new State(launch, pauseMenu, changed, page, player, settings, code, display, effects);
    }

    private State withEffects(Seq<Effect> changed) {
        return new State(launch, pauseMenu, course, page, player, settings, code, display, changed);
    }
}
