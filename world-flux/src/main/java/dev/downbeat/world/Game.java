package dev.downbeat.world;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Tempo;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.internal.Copyable;
import dev.downbeat.streams.internal.StandIn;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.internal.running.Blueprint;
import dev.downbeat.world.internal.running.Field;
import dev.downbeat.world.internal.running.HandRun;
import dev.downbeat.world.internal.running.SharedRun;
import dev.downbeat.world.internal.snapshot.Bookmark;
import dev.downbeat.world.internal.snapshot.HeldInput;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.internal.value.Constants;
import dev.downbeat.world.picture.Picture;
import io.vavr.Lazy;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;

/**
 * A whole game, as an immutable value: a starting state, rules, a tempo and a look. {@link #worlds} runs it on a clock.
 *
 * <p>By default it plays at 120 bpm in 4/4, on a field whose shorter side is 1,000 units, with the controls left, right,
 * thrust, fire and hyperspace.
 *
 * @param <S> the game's own state, which must be immutable
 */
public final class Game<S> {
    static {
        StandIn.summary(Game.class, it -> it.name());
    }

    private final Parts<S> parts;

    private static final class Parts<S> extends Copyable<Parts<S>> {
        final S state;
        String name = "";
        Tempo tempo = Tempo.of(120);
        Rules<S> rules = Rules.empty();
        Field field = Field.following(1000);
        Seq<Control> controls = Array.of(Control.LEFT, Control.RIGHT, Control.THRUST, Control.FIRE, Control.HYPERSPACE);

        Option<Inputs> bot = Option.none();
        int edition = 1;
        /** Its loader finds the classes that a stored chapter names. */
        Class<?> home = Game.class;

        SortedMap<Integer, ChapterText.Former> formerStates = TreeMap.empty();

        @Nullable
        Function<? super S, ?> chapters;

        @Nullable
        Chapter<S> from;

        @Nullable
        Consumer<TickSteps> tickOrder;

        Function<? super S, ?> checksum = whole -> whole;

        Parts(S state) {
            this.state = state;
        }
    }

    private final transient Lazy<ChapterText> chapterText = Lazy.of(this::newChapterText);

    private Game(Parts<S> parts) {
        this.parts = parts;
    }

    /** Returns a game with a starting state and no rules. */
    public static <S> Game<S> of(S state) {
        return new Game<S>(new Parts<>(Objects.requireNonNull(state, "a game's state cannot be null")))
                .changed(copy -> copy.home = Constants.ofCaller());
    }

    /** Returns this with a name, for its window and its replays. Without one, the launcher uses the main class's. */
    public Game<S> named(String name) {
        if (name.isBlank() || name.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException("a game's name must be one line of text, not \"" + name + "\"");
        }
        return changed(copy -> copy.name = name.strip());
    }

    /** Returns the name; empty if it has none. */
    public String name() {
        return parts.name;
    }

    /**
     * Returns this as another edition, from 1, which is the default. Raise it when the rules change: a replay stores its
     * edition, and plays only on that.
     */
    public Game<S> edition(int edition) {
        if (edition < 1) {
            throw new IllegalArgumentException("editions count from 1, and this is " + edition);
        }
        return changed(copy -> copy.edition = edition);
    }

    /**
     * Returns this with a tick that runs in an order of its own, in whole steps. Effects then follow ticks and not stamps,
     * so this is for an earlier {@link #edition(int) edition} whose replays were played that way. It has no chapters.
     */
    public Game<S> tickOrder(Consumer<TickSteps> order) {
        return changed(copy -> copy.tickOrder = order);
    }

    /** Returns the edition. */
    public int edition() {
        return parts.edition;
    }

    /**
     * Returns this with a checksum of its own for the state: a pure function that gives a number, a text or a list of
     * the values that matter. Replays and playtests then read that, so the state's types and fields can change freely.
     * It may be called on another thread.
     */
    public Game<S> checksum(Function<? super S, ?> ofState) {
        return changed(copy -> copy.checksum = ofState);
    }

    /**
     * Returns this divided into chapters: a new one starts whenever a value that is read from the state changes, at the end
     * of that instant. Every rule is then subscribed to afresh, so the world there is the whole of the run, and another run
     * can start {@link #from} it. No {@code start} is made again, and scenes that the change brings in begin in the new
     * chapter.
     *
     * <p>Held controls and sounds that were asked for go on. An {@code on.at} whose position has gone by does not
     * happen again, and an {@code on.when} that the change meets is met after the new scenes have started. Layers that
     * play from their top begin again on the next bar line, as a phrase does.
     */
    public Game<S> chapters(Function<? super S, ?> divider) {
        return changed(copy -> copy.chapters = divider);
    }

    /**
     * Returns this starting from a chapter, on a clock that is made from {@link Chapter#clock}. Its first snapshot is the
     * chapter's, and scripted input up to then is left out. Given the same input, it goes as the unbroken run did.
     *
     * <p>The music is the same from the first bar line that was not yet booked, but for what was under way: a long note
     * or phrase, a fade, or a change of section that was waiting for its line.
     */
    public Game<S> from(Chapter<S> chapter) {
        return changed(copy -> copy.from = chapter);
    }

    /**
     * Returns this able to read the {@link Chapter#toText stored chapters} of a version whose state had another shape. It
     * is for a change that added fields cannot make. Versions count from 1, and this game's is one more than the last.
     *
     * @param fresh the state with which that version started
     */
    @SuppressWarnings("unchecked")
    public <O> Game<S> formerState(int version, O fresh, Function<? super O, ? extends S> migration) {
        if (version < 1) {
            throw new IllegalArgumentException("versions count from 1, and this is " + version);
        }
        ChapterText.Former former = new ChapterText.Former(fresh, old -> migration.apply((O) old));
        return changed(copy -> copy.formerStates = parts.formerStates.put(version, former));
    }

    /** Returns this at a steady tempo in 4/4. */
    public Game<S> bpm(double bpm) {
        return tempo(Tempo.of(bpm));
    }

    /** Returns this with a tempo map. */
    public Game<S> tempo(Tempo tempo) {
        return changed(copy -> copy.tempo = tempo);
    }

    /** Returns the tempo map for the clock on which to run it. */
    public Tempo tempo() {
        return parts.tempo;
    }

    /** Returns this on a field that takes the screen's shape, and whose shorter side is always this many units. */
    public Game<S> worldSize(double shorterSide) {
        return changed(copy -> copy.field = Field.following(shorterSide));
    }

    /** Returns this on a fixed field, which is scaled to fit the screen. */
    public Game<S> size(double width, double height) {
        return changed(copy -> copy.field = Field.fixedAt(width, height));
    }

    /** Returns the field's size at the start: the fixed one, or else that on a 16:9 screen. */
    public Vec size() {
        return parts.field.initialSize();
    }

    /** Returns this with these controls, up to 64, in place of the default ones. Rebind with {@link Control#boundTo}. */
    public Game<S> controls(Control first, Control... more) {
        Seq<Control> controls = Array.of(more).prepend(first);
        if (controls.size() > HeldInput.MAX_CONTROLS || controls.distinct().size() < controls.size()) {
            throw new IllegalArgumentException(
                    "a game has up to 64 controls, each with its own name, not " + controls.mkString(", "));
        }
        return changed(copy -> copy.controls = controls);
    }

    /** Returns the controls. */
    public Seq<Control> controls() {
        return parts.controls;
    }

    /** Returns this with a change made to the starting world; see {@link Rules#start}. */
    public Game<S> start(UnaryOperator<World<S>> change) {
        return and(Rules.<S>empty().start(change));
    }

    /** Returns this with one more rule; see {@link Rules#rule}. */
    public <E> Game<S> rule(
            String name,
            Function<? super On<S>, ? extends Publisher<E>> when,
            BiFunction<? super World<S>, ? super E, World<S>> then) {
        return and(Rules.<S>empty().rule(name, when, then));
    }

    /**
     * Returns this without the rules of a name that it has so far, as an earlier {@link #edition(int) edition} may need.
     *
     * @throws IllegalArgumentException if it has none
     */
    public Game<S> without(String rule) {
        return changed(copy -> copy.rules = parts.rules.without(rule));
    }

    /** Returns this with a change to each entity of a kind on every tick; see {@link Rules#update}. */
    public <D> Game<S> update(Kind<D> kind, BiFunction<Entity<D>, ? super Step<S>, Entity<D>> change) {
        return and(Rules.<S>empty().update(kind, change));
    }

    /** Returns this with a script for each entity of a kind; see {@link Rules#script(Kind, BiFunction)}. */
    public <D> Game<S> script(Kind<D> kind, BiFunction<Actor<S, D>, On<S>, ? extends Publisher<Change<S>>> script) {
        return and(Rules.<S>empty().script(kind, script));
    }

    /** Returns this with a cutscene; see {@link Rules#script(String, Function)}. */
    public Game<S> script(String name, Function<On<S>, ? extends Publisher<Change<S>>> script) {
        return and(Rules.<S>empty().script(name, script));
    }

    /** Returns this with a scene; see {@link Rules#during}. */
    public Game<S> during(Predicate<? super S> test, Rules<S> rules) {
        return and(Rules.<S>empty().during(test, rules));
    }

    /** Returns this with a scene that starts and ends on the lines of a grid; see {@link Rules#during(Predicate, String, Rules)}. */
    public Game<S> during(Predicate<? super S> test, String grid, Rules<S> rules) {
        return and(Rules.<S>empty().during(test, grid, rules));
    }

    /** Returns this with a look for a kind that sees the state; see {@link Rules#draw}. */
    public <D> Game<S> draw(Kind<D> kind, BiFunction<? super Entity<D>, ? super World<S>, Picture> draw) {
        return and(Rules.<S>empty().draw(kind, draw));
    }

    /** Returns this with a bundle of rules. */
    public Game<S> and(Rules<S> rules) {
        return changed(copy -> copy.rules = parts.rules.and(rules));
    }

    /** Returns this with one more picture in front of the world, in the screen's place whatever the camera does. */
    public Game<S> hud(Function<? super World<S>, Picture> draw) {
        return and(Rules.<S>empty().hud(draw));
    }

    /** Returns this with one more picture behind the world, in the screen's place whatever the camera does. */
    public Game<S> backdrop(Function<? super World<S>, Picture> draw) {
        return and(Rules.<S>empty().backdrop(draw));
    }

    /** Returns this with a picture in place of the system's cursor; see {@link Rules#cursor}. */
    public Game<S> cursor(Function<? super World<S>, Picture> draw) {
        return and(Rules.<S>empty().cursor(draw));
    }

    /**
     * Returns this with a bot: a pure function from each snapshot to the controls to hold. The engine presses and
     * releases them as a player would, so to press one again the bot must let go of it for a tick.
     */
    public Game<S> bot(Function<? super World<S>, ? extends Iterable<Control>> bot) {
        return changed(copy -> copy.bot = Option.some(Inputs.holding(bot)));
    }

    /** Like {@link #bot(Function)}, for a bot that also {@link World#aim aims}, along a direction of any length. Zero lets go. */
    public Game<S> bot(
            Function<? super World<S>, ? extends Iterable<Control>> bot, Function<? super World<S>, Vec> aim) {
        return changed(copy -> copy.bot = Option.some(Inputs.<S>aiming(aim).and(Inputs.holding(bot))));
    }

    /**
     * Returns the bot, as the input of a run.
     *
     * @throws IllegalStateException if the game has none
     */
    public Inputs bot() {
        return parts.bot.getOrElseThrow(
                () -> new IllegalStateException("this game has no bot; give it one with game.bot(world -> ...)"));
    }

    /** Tells whether the game has a bot. */
    public boolean hasBot() {
        return parts.bot.isDefined();
    }

    /** Runs the game with nobody playing; see {@link #worlds(BeatClock, Inputs)}. */
    public Flux<World<S>> worlds(BeatClock clock) {
        return worlds(clock, Inputs.script());
    }

    /**
     * Runs the game on a clock. One run serves all who subscribe to the result: the first starts it, and a later one
     * begins with the newest snapshot. When the last leaves, the rules and the input are cancelled, and a new subscriber
     * starts a new run from the clock's time. After a failure, as with {@code retry}, that is on the next tick. The
     * first subscriber's context reaches the rules.
     *
     * <p>Emits the starting world, then one snapshot for each tick from time 0 (and one during the pre-roll whenever a
     * rule asks for a sound then). Completes only when the clock is disposed of. Fails with a {@link GameFailure} if the
     * game's code throws.
     */
    @SuppressWarnings("unchecked")
    public Flux<World<S>> worlds(BeatClock clock, Inputs inputs) {
        Function<? super S, ?> divider = parts.chapters;
        Blueprint<S> blueprint = new Blueprint<>(
                parts.state,
                parts.rules::install,
                parts.rules.outline(),
                parts.controls,
                parts.field,
                state -> parts.checksum.apply((S) state),
                Updates::new,
                parts.tickOrder,
                divider == null || parts.tickOrder != null ? null : state -> divider.apply((S) state),
                parts.from == null ? null : Bookmark.of(parts.from),
                GameFailure::new);
        return new SharedRun(blueprint, clock, inputs.sources())
                .worlds()
                .map(world -> new World<>((Snapshot<S>) world));
    }

    /** Plays the game at its own tempo, with seed 0 and no latency, or else as its {@link #from chapter} was played; see {@link #play(ClockSettings, Inputs, String)}. */
    public Flux<World<S>> play(Inputs inputs, String until) {
        return play(parts.from == null ? ClockSettings.of(parts.tempo) : parts.from.clock(), inputs, until);
    }

    /**
     * Plays the game on a clock of its own, as fast as the subscriber takes the snapshots and on that subscriber's
     * thread. It emits what {@link #worlds} does, and completes just before a position, so a test cannot wait for ever.
     *
     * @param until a position, as {@link Tempo#position} reads it: {@code "8m"} or {@code "2:3"}
     */
    public Flux<World<S>> play(ClockSettings settings, Inputs inputs, String until) {
        Fraction unused = settings.tempo().position(until);
        return HandRun.of(settings, clock -> worlds(clock, inputs).takeUntilOther(clock.at(until)));
    }

    Looks<S> looks() {
        return parts.rules.looks();
    }

    String write(Bookmark chapter) {
        return chapterText.get().write(chapter, parts.name, parts.state);
    }

    Bookmark read(String chapter) {
        return chapterText.get().read(chapter, parts.name, parts.state);
    }

    private ChapterText newChapterText() {
        ClassLoader loader = Objects.requireNonNullElse(parts.home.getClassLoader(), Game.class.getClassLoader());
        return new ChapterText(new Constants(parts, loader), parts.formerStates);
    }

    private Game<S> changed(Consumer<Parts<S>> change) {
        return new Game<>(parts.with(change));
    }
}
