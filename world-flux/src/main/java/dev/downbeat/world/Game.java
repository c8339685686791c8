package dev.downbeat.world;

import static dev.downbeat.streams.internal.Contents.parts;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.Tempo;
import dev.downbeat.streams.internal.Contents;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.internal.running.Blueprint;
import dev.downbeat.world.internal.running.Field;
import dev.downbeat.world.internal.running.Simulation;
import dev.downbeat.world.internal.snapshot.HeldInput;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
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
        Contents.declare(Game.class, game -> {
            Parts<?> it = game.parts;
            return parts(parts(
                    it.backdrops.map(draw -> parts()),
                    it.bot,
                    it.controls,
                    parts(it.field.fixed(), it.field.initialSize()),
                    it.huds.map(draw -> parts()),
                    it.name,
                    it.rules,
                    it.state,
                    it.tempo));
        });
    }

    private final Parts<S> parts;

    /** Changed only while a copy is being made. */
    private static final class Parts<S> {
        final S state;
        String name = "";
        Tempo tempo = Tempo.of(120);
        Rules<S> rules = Rules.empty();
        Field field = Field.following(1000);
        Seq<Control> controls = Array.of(Control.LEFT, Control.RIGHT, Control.THRUST, Control.FIRE, Control.HYPERSPACE);
        Seq<Function<World<S>, Picture>> huds = Array.empty();
        Seq<Function<World<S>, Picture>> backdrops = Array.empty();
        Option<Inputs> bot = Option.none();

        Parts(S state) {
            this.state = state;
        }
    }

    private Game(Parts<S> parts) {
        this.parts = parts;
    }

    /** Returns a game with a starting state and no rules. */
    public static <S> Game<S> of(S state) {
        return new Game<>(new Parts<>(Objects.requireNonNull(state, "a game's state cannot be null")));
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
    public <E> Game<S> rule(String name, Function<On<S>, Publisher<E>> when, BiFunction<World<S>, E, World<S>> then) {
        return and(Rules.<S>empty().rule(name, when, then));
    }

    /** Returns this with a change to each entity of a kind on every tick; see {@link Rules#update}. */
    public <D> Game<S> update(Kind<D> kind, BiFunction<Entity<D>, Step<S>, Entity<D>> change) {
        return and(Rules.<S>empty().update(kind, change));
    }

    /** Returns this with a scene; see {@link Rules#during}. */
    public Game<S> during(Predicate<S> test, Rules<S> rules) {
        return and(Rules.<S>empty().during(test, rules));
    }

    /** Returns this with a bundle of rules. */
    public Game<S> and(Rules<S> rules) {
        return changed(copy -> copy.rules = parts.rules.and(rules));
    }

    /** Returns this with one more picture in front of the world, in the screen's place whatever the camera does. */
    public Game<S> hud(Function<World<S>, Picture> draw) {
        return changed(copy -> copy.huds = parts.huds.append(draw));
    }

    /** Returns this with one more picture behind the world, in the screen's place whatever the camera does. */
    public Game<S> backdrop(Function<World<S>, Picture> draw) {
        return changed(copy -> copy.backdrops = parts.backdrops.append(draw));
    }

    /**
     * Returns this with a bot: a pure function from each snapshot to the controls to hold. The engine presses and
     * releases them as a player would, so to press one again the bot must let go of it for a tick.
     */
    @SuppressWarnings("unchecked")
    public Game<S> bot(Function<World<S>, Iterable<Control>> bot) {
        return changed(copy -> copy.bot =
                Option.some(Inputs.live(port -> port.play(world -> bot.apply(new World<>((Snapshot<S>) world))))));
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
     * Runs the game on a clock, once, however many subscribe to the result. The first subscriber starts it; a later one
     * begins with the newest snapshot.
     *
     * <p>Emits the starting world, then one snapshot for each tick from time 0 (and one during the pre-roll whenever a
     * rule asks for a sound then). Never completes. Fails with a {@link GameFailure} if the game's code throws.
     */
    @SuppressWarnings("unchecked")
    public Flux<World<S>> worlds(BeatClock clock, Inputs inputs) {
        Blueprint<S> blueprint = new Blueprint<>(
                parts.state, parts.rules::install, parts.controls, parts.field, Updates::new, GameFailure::new);
        return new Simulation(blueprint, clock, inputs.sources())
                .worlds()
                .map(world -> new World<>((Snapshot<S>) world));
    }

    Seq<Function<World<S>, Picture>> huds() {
        return parts.huds;
    }

    Seq<Function<World<S>, Picture>> backdrops() {
        return parts.backdrops;
    }

    private Game<S> changed(Consumer<Parts<S>> change) {
        Parts<S> copy = new Parts<>(parts.state);
        copy.name = parts.name;
        copy.tempo = parts.tempo;
        copy.rules = parts.rules;
        copy.field = parts.field;
        copy.controls = parts.controls;
        copy.huds = parts.huds;
        copy.backdrops = parts.backdrops;
        copy.bot = parts.bot;
        change.accept(copy);
        return new Game<>(copy);
    }
}
