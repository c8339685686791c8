package dev.downbeat.marbles;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Hit;
import dev.downbeat.clock.NoteValue;
import dev.downbeat.clock.Tempo;
import dev.downbeat.marbles.internal.Comparison;
import dev.downbeat.marbles.internal.Diagram;
import dev.downbeat.marbles.internal.Disagreement;
import dev.downbeat.marbles.internal.Expectation;
import dev.downbeat.marbles.internal.Played;
import dev.downbeat.marbles.internal.SetUp;
import dev.downbeat.marbles.internal.Steps;
import dev.downbeat.marbles.internal.Witness;
import dev.downbeat.music.Score;
import dev.downbeat.streams.internal.Copyable;
import dev.downbeat.world.Game;
import dev.downbeat.world.GameFailure;
import dev.downbeat.world.Happening;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.Kind;
import dev.downbeat.world.Rules;
import dev.downbeat.world.Topic;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.internal.running.HandRun;
import dev.downbeat.world.internal.running.InPlaceGuard;
import dev.downbeat.world.internal.running.RuleObserver;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * A test that is drawn as marbles, in musical time. It needs no test framework, and cases can run in parallel. Immutable.
 *
 * <pre>{@code
 * Marbles.of(gun).given(state).step("16n")
 *         .press(FIRE,    "|-a-b--c---d-----|")
 *         .expect("fire", "|-a----c---d-----|")
 *         .expect(SHOT,   "|-x----x---x-----|")
 *         .verify();
 * }</pre>
 *
 * <p>Each {@code -}, letter or digit is one step, from position 0; {@code |} and spaces take no time, though the rows must agree on where they have a {@code |}. {@code (ab)} is two
 * events in one step, {@code a+} is one that comes after its step and before the next, and {@code a<} is one in the
 * pre-roll. A case lasts as long as its longest diagram, and a shorter one goes on with nothing.
 *
 * @param <S> the state
 */
public final class Marbles<S> {
    private static final Seq<Control> USUAL = Array.of(
            Control.LEFT,
            Control.RIGHT,
            Control.THRUST,
            Control.FIRE,
            Control.HYPERSPACE,
            Control.UP,
            Control.DOWN,
            Control.POINTER);

    private final Parts<S> parts;

    private static final class Parts<S> extends Copyable<Parts<S>> {
        Option<Game<S>> game = Option.none();
        Rules<S> rules = Rules.empty();
        boolean wholeGame;
        Seq<SetUp<S>> setUp = Array.empty();
        Option<Score<S>> score = Option.none();
        Option<Tempo> tempo = Option.none();
        UnaryOperator<ClockSettings> clock = settings -> settings;
        NoteValue step = NoteValue.of("16n");
        Inputs inputs = Inputs.script();
        Seq<Script<S>> scripts = Array.empty();
        Seq<Expectation<S>> expectations = Array.empty();
        Map<Character, Object> values = LinkedHashMap.empty();
    }

    /** A row of input: it plays a control, or else changes the world. */
    private record Script<S>(
            String name,
            Diagram diagram,
            Option<Control> control,
            Function<Steps, Inputs> inputs,
            Function<Steps, Rules<S>> rules) {}

    private Marbles(Parts<S> parts) {
        this.parts = parts;
    }

    /** Returns a case for a bundle of rules alone, at 120 bpm. It needs a state: see {@link #given}. */
    public static <S> Marbles<S> of(Rules<S> rules) {
        return new Marbles<S>(new Parts<>()).changed(copy -> copy.rules = rules);
    }

    /** Returns a case for a whole game. */
    public static <S> Marbles<S> of(Game<S> game) {
        return new Marbles<S>(new Parts<>()).changed(copy -> {
            copy.game = Option.some(game);
            copy.wholeGame = true;
        });
    }

    /** Returns this with a score, whose notes can be {@link #expectNotes expected}. */
    public Marbles<S> score(Score<S> score) {
        return changed(copy -> copy.score = Option.some(score));
    }

    /** Returns this starting from a state. In a whole game it picks the scenes, and replaces the state that they leave. */
    public Marbles<S> given(S state) {
        return parts.game.isEmpty()
                ? changed(copy -> copy.game = Option.some(Game.of(state)))
                : with(new SetUp<S>(world -> world.state(old -> state), true));
    }

    /** Returns this with a change to the starting world: before a bundle's own start, and after a whole game's and its scenes'. */
    public Marbles<S> start(UnaryOperator<World<S>> change) {
        return with(new SetUp<>(change, false));
    }

    /** Returns this with another tempo map. */
    public Marbles<S> tempo(Tempo tempo) {
        return changed(copy -> copy.tempo = Option.some(tempo));
    }

    /** Returns this with a latency. The default is none. */
    public Marbles<S> latency(Duration latency) {
        return clocked(settings -> settings.latency(latency));
    }

    /** Returns this with a seed for its chance. The default is 0. */
    public Marbles<S> seed(long seed) {
        return clocked(settings -> settings.seed(seed));
    }

    /** Returns this with another number of ticks a second. The default is 120. */
    public Marbles<S> tickRate(int tickRate) {
        return clocked(settings -> settings.tickRate(tickRate));
    }

    /** Returns this with another note value for one step of every diagram. The default is {@code "16n"}. */
    public Marbles<S> step(String noteValue) {
        return changed(copy -> copy.step = NoteValue.of(noteValue));
    }

    /**
     * Returns this with a value for a letter, in every expected row: an event or a cue's value, a hit's or an entity's data, or a note's
     * voice or, if it is a number, its pitch. A letter with no value stands for any.
     *
     * <p>A letter that is in no expected row is taken for a slip. So that cases can share their letters, it is let pass if the
     * case uses another, and has none that it could be meant for: no valueless letter but {@code x} or, for a digit, no valueless digit.
     */
    public Marbles<S> where(char letter, Object value) {
        return changed(copy -> copy.values = parts.values.put(letter, value));
    }

    /** Returns this with a tap of a control on each letter. */
    public Marbles<S> press(Control control, String diagram) {
        Diagram taps = Diagram.parseInput(diagram);
        return playing(
                "press ",
                control,
                taps,
                steps -> taps.steps().foldLeft(Inputs.script(), (all, step) -> all.tap(control, steps.start(step))));
    }

    /** Returns this with a control held for each run of letters, and released on the step after it. */
    public Marbles<S> hold(Control control, String diagram) {
        Diagram held = Diagram.parseInput(diagram);
        Seq<Integer> presses = held.steps().filter(step -> held.at(step - 1).isEmpty());
        Seq<Integer> releases =
                held.steps().map(step -> step + 1).filter(step -> held.at(step).isEmpty());
        return playing(
                "hold ",
                control,
                held,
                steps -> presses.zip(releases)
                        .foldLeft(
                                Inputs.script(),
                                (all, hold) -> all.hold(control, steps.start(hold._1), steps.start(hold._2))));
    }

    /** Returns this with an {@link World#aim aim} along a direction from each letter on. A press on that step has it too. */
    public Marbles<S> aim(Vec direction, String diagram) {
        Diagram turns = Diagram.parseInput(diagram);
        Script<S> row = new Script<>(
                "aim",
                turns,
                Option.none(),
                steps -> turns.steps().foldLeft(Inputs.script(), (all, step) -> all.aim(direction, steps.start(step))),
                steps -> Rules.empty());
        return changed(copy -> copy.scripts = parts.scripts.prepend(row));
    }

    /** Returns this with more input, such as a pointer's moves or the game's bot. */
    public Marbles<S> inputs(Inputs inputs) {
        return changed(copy -> copy.inputs = parts.inputs.and(inputs));
    }

    /** Returns this with a change to the world on each letter, such as a kill or an event from a rule that is not here. */
    public Marbles<S> change(String diagram, UnaryOperator<World<S>> change) {
        Diagram times = Diagram.parseInput(diagram);
        return with(new Script<>(
                "change",
                times,
                Option.none(),
                steps -> Inputs.script(),
                steps -> Rules.<S>empty()
                        .rule(
                                "the test's change",
                                on -> Flux.fromIterable(times.steps())
                                        .flatMap(step -> on.at(steps.start(step)), Integer.MAX_VALUE),
                                (world, time) -> change.apply(world))));
    }

    /** Returns this expecting a rule to change the world on each letter, by the stamp of its event. */
    public Marbles<S> expect(String rule, String diagram) {
        return expecting("rule \"" + rule + "\"", diagram, played -> played.changesBy(rule));
    }

    /** Returns this expecting a hit on each letter: by its line, or by its stamp if it has no grid. */
    public Marbles<S> expect(Hit<?> hit, String diagram) {
        return expecting("hit \"" + hit + "\"", diagram, played -> played.hits(hit));
    }

    /** Returns this expecting an event of a topic on each letter. */
    public Marbles<S> expect(Topic<?> topic, String diagram) {
        return expecting("topic \"" + topic + "\"", diagram, played -> played.events(topic));
    }

    /** Returns this expecting one of a kind to be spawned on each letter. */
    public Marbles<S> expectSpawns(Kind<?> kind, String diagram) {
        return expecting("spawn of \"" + kind + "\"", diagram, played -> played.lives(Happening.Type.SPAWN, kind));
    }

    /** Returns this expecting one of a kind to die on each letter. */
    public Marbles<S> expectDeaths(Kind<?> kind, String diagram) {
        return expecting("death of \"" + kind + "\"", diagram, played -> played.lives(Happening.Type.DEATH, kind));
    }

    /**
     * Returns this expecting a value that is read from the state to change on each letter, and nowhere else. In this row a
     * digit stands for that number, unless it is given {@link #where another value}.
     */
    public Marbles<S> expectState(Function<? super S, ?> read, String diagram) {
        return with(new Expectation<S>("the state", Diagram.parse(diagram), true, played -> played.changesOf(read)));
    }

    /**
     * Returns this expecting a note of a layer on each letter.
     *
     * @throws IllegalStateException if no {@link #score} has been given
     * @throws IllegalArgumentException if the score has no such layer
     */
    public Marbles<S> expectNotes(String layer, String diagram) {
        if (parts.score.isEmpty()) {
            throw new IllegalStateException("notes need a score; call score(...) before expectNotes");
        }
        if (!parts.score.get().layers().contains(layer)) {
            throw Played.unknown("layer", layer, parts.score.get().layers());
        }
        return expecting("layer \"" + layer + "\"", diagram, played -> played.notes(layer));
    }

    /**
     * Plays the case twice, once stepped by hand and once on a clock that keeps its own pace, and compares.
     *
     * @return the last world of the case, with all that it confirmed, for more checks
     * @throws IllegalArgumentException if a row names a rule that is not there, the rows' dividers are out of line, or a
     *     letter's {@link #where value} is not used
     * @throws AssertionError if the two runs differ, naming the rule, or else if they differ from a diagram
     * @throws GameFailure if the game's code throws, its drawing code included
     */
    public World<S> verify() {
        if (parts.expectations.isEmpty()) {
            throw new IllegalStateException("this case expects nothing; add expect(...), or use worlds()");
        }
        Expectation.requireUsed(parts.values.keySet(), parts.expectations);
        Steps steps = steps();
        Function<BeatClock, Mono<Played<S>>> run = clock -> {
            Witness<S> witness = new Witness<>();
            return Played.on(clock, worlds(clock, steps, witness), parts.score, steps.end(), witness);
        };
        Played<S> played = Played.stepped(settings(), run);
        played.draw(game(steps, played.witness()));
        Disagreement.between(played, Played.paced(settings(), run))
                .orElse(() -> Comparison.of(
                        parts.scripts.map(script -> Tuple.of(script.name, script.diagram)),
                        parts.expectations,
                        played,
                        steps,
                        parts.values))
                .forEach(problem -> {
                    throw new AssertionError(problem);
                });
        return played.last(steps.end());
    }

    /** Returns the case's snapshots, as {@link Game#play} does, for {@code StepVerifier}. Nothing expected is checked. */
    public Flux<World<S>> worlds() {
        Steps steps = steps();
        return HandRun.of(
                settings(), clock -> worlds(clock, steps, new Witness<>()).takeUntilOther(clock.at(steps.end())));
    }

    private Steps steps() {
        Seq<Tuple2<String, Diagram>> rows = parts.scripts
                .map(script -> Tuple.of(script.name, script.diagram))
                .appendAll(parts.expectations.map(row -> Tuple.of(row.name(), row.expected())));
        int count = rows.map(row -> row._2.cells().size()).max().getOrElse(0);
        if (count == 0) {
            throw new IllegalStateException("this case has no steps; draw at least one");
        }
        Steps steps = Steps.of(parts.step, count, settings().tempo());
        steps.requireInLine(rows);
        return steps;
    }

    private ClockSettings settings() {
        return parts.clock.apply(ClockSettings.of(parts.tempo.getOrElse(() -> base().tempo())));
    }

    private Game<S> base() {
        return parts.game.getOrElseThrow(
                () -> new IllegalStateException("rules need a state to start from; call given(state)"));
    }

    private Flux<World<S>> worlds(BeatClock clock, Steps steps, Witness<S> witness) {
        Inputs inputs = parts.scripts.foldLeft(parts.inputs, (all, script) -> all.and(script.inputs.apply(steps)));
        return game(steps, witness)
                .worlds(clock, inputs)
                .contextWrite(InPlaceGuard.THOROUGH.put(RuleObserver.class, witness));
    }

    /** A bundle has no controls of its own, so it gets those that are pressed. A whole game must list them, as in play. */
    private Game<S> game(Steps steps, Witness<S> witness) {
        Seq<Control> controls =
                USUAL.appendAll(parts.scripts.flatMap(Script::control)).distinct();
        Game<S> game = parts.wholeGame
                ? base().and(SetUp.last(parts.setUp, witness))
                : base().controls(controls.head(), controls.tail().toJavaArray(Control[]::new))
                        .and(SetUp.first(parts.setUp))
                        .and(parts.rules);
        return parts.scripts
                .foldLeft(game, (all, script) -> all.and(script.rules.apply(steps)))
                .and(SetUp.ending(steps.end(), witness));
    }

    private Marbles<S> playing(String verb, Control control, Diagram diagram, Function<Steps, Inputs> inputs) {
        return with(new Script<>(verb + control, diagram, Option.some(control), inputs, steps -> Rules.empty()));
    }

    private Marbles<S> with(Script<S> script) {
        return changed(copy -> copy.scripts = parts.scripts.append(script));
    }

    private Marbles<S> with(SetUp<S> change) {
        return changed(copy -> copy.setUp = parts.setUp.append(change));
    }

    private Marbles<S> with(Expectation<S> row) {
        return changed(copy -> copy.expectations = parts.expectations.append(row));
    }

    private Marbles<S> expecting(String name, String diagram, Function<Played<S>, Seq<Played.Mark>> marks) {
        return with(new Expectation<>(name, Diagram.parse(diagram), false, marks));
    }

    private Marbles<S> clocked(UnaryOperator<ClockSettings> change) {
        return changed(copy -> copy.clock = settings -> change.apply(parts.clock.apply(settings)));
    }

    private Marbles<S> changed(Consumer<Parts<S>> change) {
        return new Marbles<>(parts.with(change));
    }
}
