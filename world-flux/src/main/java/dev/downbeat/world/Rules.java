package dev.downbeat.world;

import dev.downbeat.clock.Grid;
import dev.downbeat.streams.internal.StandIn;
import dev.downbeat.world.internal.running.Outline;
import dev.downbeat.world.internal.running.Reaction;
import dev.downbeat.world.internal.running.RunningRule;
import dev.downbeat.world.internal.running.Scope;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Vector;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;

/**
 * An immutable bundle of rules, for a scene or for reuse. A rule is <em>when</em>, any stream, and <em>then</em>, a pure
 * function from a world and an event to a world.
 *
 * @param <S> the state that the rules see
 */
public final class Rules<S> {
    static {
        StandIn.leftOut(Rules.class);
    }

    private final Vector<Consumer<Scope<S>>> starts;
    private final Vector<Consumer<Scope<S>>> listeners;

    private final Looks<S> looks;
    private final Outline outline;

    private Rules(
            Vector<Consumer<Scope<S>>> starts, Vector<Consumer<Scope<S>>> listeners, Looks<S> looks, Outline outline) {
        this.outline = outline;
        this.starts = starts;
        this.listeners = listeners;
        this.looks = looks;
    }

    /** Returns a bundle with no rules, to add to: {@code Rules.<State>empty().rule(...)}. */
    public static <S> Rules<S> empty() {
        return new Rules<>(Vector.empty(), Vector.empty(), Looks.none(), Outline.EMPTY);
    }

    /** Returns these and a change that is made once, when they begin, before their streams are subscribed to. */
    public Rules<S> start(UnaryOperator<World<S>> change) {
        return new Rules<>(
                starts.append(scope ->
                        scope.simulation.applyStart(scope, world -> Snapshot.of(change.apply(new World<>(world))))),
                listeners,
                looks,
                outline);
    }

    /**
     * Returns these and one more rule. Each event is stamped with the clock when the stream emits it, and applied before
     * anything later happens. A time operator in the stream that is not given {@code on.clock()} ends the run.
     *
     * @param name names the rule in errors and tools
     * @param when makes the stream, each time that the rules begin
     * @param then applies one event
     */
    public <E> Rules<S> rule(
            String name,
            Function<? super On<S>, ? extends Publisher<E>> when,
            BiFunction<? super World<S>, ? super E, World<S>> then) {
        return reacting("rule", name, scope -> when.apply(new On<>(scope)), then);
    }

    /**
     * Returns these and a script for each entity of a kind: a stream of changes, which begins with the entity and ends
     * with it. It has its kind's name in errors and tests.
     *
     * <pre>{@code
     * script(BAT, (me, on) -> Flux.concat(
     *         on.next("1m").map(line -> me.update(it -> it.with(WINDING_UP))),
     *         on.after("2n").map(time -> me.change((world, it) -> world.hit(BITE)))).repeat())
     * }</pre>
     */
    public <D> Rules<S> script(Kind<D> kind, BiFunction<Actor<S, D>, On<S>, ? extends Publisher<Change<S>>> script) {
        return reacting(
                "script",
                kind.name(),
                scope -> {
                    On<S> on = new On<>(scope);
                    Cast<S, D> cast = new Cast<>(kind, on, scope.nextScript());
                    return on.each(kind, entity -> script.apply(new Actor<>(cast, entity), on))
                            .doFinally(ended -> cast.dismiss());
                },
                (World<S> world, Change<S> change) -> change.applyTo(world));
    }

    /** Returns these and a cutscene: a script with no entity, whose changes are made with {@link On#change}. Once it has ended, a new chapter does not play it again. */
    public Rules<S> script(String name, Function<On<S>, ? extends Publisher<Change<S>>> script) {
        return reacting(
                "script",
                name,
                scope -> (scope.hadFinished(name) ? Flux.<Change<S>>empty() : Flux.from(script.apply(new On<>(scope))))
                        .doOnComplete(() -> scope.finish(name)),
                (World<S> world, Change<S> change) -> change.applyTo(world));
    }

    /** Returns these and a change to each entity of a kind on every tick, after the kind's own and before it moves. */
    public <D> Rules<S> update(Kind<D> kind, BiFunction<Entity<D>, ? super Step<S>, Entity<D>> change) {
        return listening(
                scope -> scope.onClose(scope.simulation.mover.add(scope, scope.simulation.lives.known(kind), change)));
    }

    /**
     * Returns these and a scene: rules that hold only while the state passes a test. They begin afresh each time that it
     * starts to, and their waiting events are dropped as soon as it stops. One that begins on a line hears that line,
     * unless it has just heard it. The press that changed the scene is not delivered again.
     */
    public Rules<S> during(Predicate<? super S> test, Rules<S> rules) {
        return listening(
                        scope -> scope.onClose(scope.simulation.scenes.add(scope, rules.outline, test, rules::install)))
                .showing(rules.looks.onlyIf((world, path) -> test.test(world.state())))
                .outlining(rules.outline.asScene());
    }

    /**
     * Returns these and a scene that starts and ends on the lines of a grid, such as {@code "1m"}, together with a
     * section of the music on that grid. A change waits for the first line that is not yet booked, and is called off if
     * the state changes back before that line is. The scene hears all of its first line, and none of its last. One that
     * is wanted when the game starts, or when the scene round it starts on such a line, starts at once.
     */
    public Rules<S> during(Predicate<? super S> test, String grid, Rules<S> rules) {
        Grid lines = Grid.of(grid);
        Object key = new Object();
        return listening(scope -> scope.onClose(scope.simulation.scenes.add(
                        scope, rules.outline, test, lines, scope.path().prepend(key), rules::install)))
                .showing(rules.looks.onlyIf(
                        (world, path) -> world.context().standing().keys().contains(path.prepend(key))))
                .outlining(rules.outline.asScene());
    }

    /** Returns these and a picture in front of the world while they hold, in the screen's place whatever the camera does. */
    public Rules<S> hud(Function<? super World<S>, Picture> draw) {
        return showing(new Looks<>(Vector.empty(), Vector.empty(), Looks.always(draw), Vector.empty()));
    }

    /**
     * Returns these and a picture that follows the pointer while they hold, in place of the system's cursor. An empty one
     * only hides that. It is left out while the player aims with a stick.
     */
    public Rules<S> cursor(Function<? super World<S>, Picture> draw) {
        return showing(new Looks<>(Vector.empty(), Vector.empty(), Vector.empty(), Looks.always(draw)));
    }

    /** Like {@link #hud}, behind the world. */
    public Rules<S> backdrop(Function<? super World<S>, Picture> draw) {
        return showing(new Looks<>(Looks.always(draw), Vector.empty(), Vector.empty(), Vector.empty()));
    }

    /** Returns these and a look for a kind that sees their state. While they hold, it replaces any earlier look. */
    public <D> Rules<S> draw(Kind<D> kind, BiFunction<? super Entity<D>, ? super World<S>, Picture> draw) {
        Function<World<S>, Looks.KindLook<?>> look =
                world -> new Looks.KindLook<>(kind, entity -> draw.apply(entity, world));
        return listening(scope -> scope.simulation.lives.known(kind))
                .showing(new Looks<>(Vector.empty(), Looks.always(look), Vector.empty(), Vector.empty()));
    }

    /** Returns these rules and then those. */
    public Rules<S> and(Rules<S> more) {
        return new Rules<>(
                starts.appendAll(more.starts),
                listeners.appendAll(more.listeners),
                looks.and(more.looks),
                outline.and(more.outline));
    }

    /**
     * Returns these rules for a larger state, of which they see one part.
     *
     * @param get reads the part from the whole
     * @param set returns the whole with a new part
     */
    public <T> Rules<T> zoom(Function<T, S> get, BiFunction<T, S, T> set) {
        Object step = new Object();
        Function<Consumer<Scope<S>>, Consumer<Scope<T>>> widen =
                part -> scope -> part.accept(scope.zoom(step, get, set));
        return new Rules<>(starts.map(widen), listeners.map(widen), looks.zoom(step, get), outline);
    }

    Rules<S> without(String rule) {
        if (!outline.names().contains(rule)) {
            throw new IllegalArgumentException("there is no rule \"" + rule + "\"; try "
                    + outline.names().distinct().mkString(", "));
        }
        return new Rules<>(
                starts,
                listeners.map(listener -> scope -> listener.accept(scope.without(rule))),
                looks,
                outline.without(rule));
    }

    Outline outline() {
        return outline;
    }

    Looks<S> looks() {
        return looks;
    }

    void install(Scope<S> scope) {
        starts.forEach(start -> start.accept(scope));
        listeners.forEach(listener -> listener.accept(scope));
    }

    private <E> Rules<S> reacting(
            String sort,
            String name,
            Function<Scope<S>, ? extends Publisher<E>> when,
            BiFunction<? super World<S>, ? super E, World<S>> then) {
        return listening(scope -> RunningRule.<S, E>install(
                        () -> when.apply(scope),
                        new Reaction<>(
                                sort,
                                name,
                                scope,
                                (world, event) -> Snapshot.of(then.apply(new World<>(world), event)))))
                .outlining(Outline.ofRule(name));
    }

    private Rules<S> listening(Consumer<Scope<S>> listener) {
        return new Rules<>(starts, listeners.append(listener), looks, outline);
    }

    private Rules<S> showing(Looks<S> more) {
        return new Rules<>(starts, listeners, looks.and(more), outline);
    }

    private Rules<S> outlining(Outline more) {
        return new Rules<>(starts, listeners, looks, outline.and(more));
    }
}
