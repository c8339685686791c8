package dev.downbeat.world;

import static dev.downbeat.streams.internal.Contents.parts;

import dev.downbeat.streams.internal.Contents;
import dev.downbeat.world.internal.running.RunningRule;
import dev.downbeat.world.internal.running.Scope;
import dev.downbeat.world.internal.snapshot.Snapshot;
import io.vavr.collection.Vector;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.reactivestreams.Publisher;

/**
 * An immutable bundle of rules, for a scene or for reuse. A rule is <em>when</em>, any stream, and <em>then</em>, a pure
 * function from a world and an event to a world.
 *
 * @param <S> the state that the rules see
 */
public final class Rules<S> {
    static {
        Contents.declare(Rules.class, rules -> {
            Rules<?> it = rules;
            return parts(it.listeners.map(listener -> parts()), it.starts.map(start -> parts()));
        });
    }

    private final Vector<Consumer<Scope<S>>> starts;
    private final Vector<Consumer<Scope<S>>> listeners;

    private Rules(Vector<Consumer<Scope<S>>> starts, Vector<Consumer<Scope<S>>> listeners) {
        this.starts = starts;
        this.listeners = listeners;
    }

    /** Returns a bundle with no rules, to add to: {@code Rules.<State>empty().rule(...)}. */
    public static <S> Rules<S> empty() {
        return new Rules<>(Vector.empty(), Vector.empty());
    }

    /** Returns these and a change that is made once, when they begin, before their streams are subscribed to. */
    public Rules<S> start(UnaryOperator<World<S>> change) {
        return new Rules<>(
                starts.append(scope ->
                        scope.simulation.applyStart(scope, world -> Snapshot.of(change.apply(new World<>(world))))),
                listeners);
    }

    /**
     * Returns these and one more rule. Each event is stamped with the clock when the stream emits it, and applied on the
     * first tick at or after that, oldest first. Every time operator in the stream must be given {@code on.clock()}.
     *
     * @param name names the rule in errors and tools
     * @param when makes the stream, each time that the rules begin
     * @param then applies one event
     */
    public <E> Rules<S> rule(String name, Function<On<S>, Publisher<E>> when, BiFunction<World<S>, E, World<S>> then) {
        return listening(scope -> RunningRule.install(
                name,
                () -> when.apply(new On<>(scope)),
                (world, event) -> Snapshot.of(then.apply(new World<>(world), event)),
                scope));
    }

    /** Returns these and a change to each entity of a kind on every tick, after the kind's own and before it moves. */
    public <D> Rules<S> update(Kind<D> kind, BiFunction<Entity<D>, Step<S>, Entity<D>> change) {
        return listening(scope -> scope.onClose(scope.simulation.mover.add(scope, kind, change)));
    }

    /**
     * Returns these and a scene: rules that hold only while the state passes a test. They begin afresh each time that it
     * starts to, and their waiting events are dropped as soon as it stops. The event that changed the scene is not
     * delivered again.
     */
    public Rules<S> during(Predicate<S> test, Rules<S> rules) {
        return listening(scope -> scope.onClose(scope.simulation.scenes.add(scope, test, rules::install)));
    }

    /** Returns these rules and then those. */
    public Rules<S> and(Rules<S> more) {
        return new Rules<>(starts.appendAll(more.starts), listeners.appendAll(more.listeners));
    }

    /**
     * Returns these rules for a larger state, of which they see one part.
     *
     * @param get reads the part from the whole
     * @param set returns the whole with a new part
     */
    public <T> Rules<T> zoom(Function<T, S> get, BiFunction<T, S, T> set) {
        Function<Consumer<Scope<S>>, Consumer<Scope<T>>> widen = part -> scope -> part.accept(scope.zoom(get, set));
        return new Rules<>(starts.map(widen), listeners.map(widen));
    }

    void install(Scope<S> scope) {
        starts.forEach(start -> start.accept(scope));
        listeners.forEach(listener -> listener.accept(scope));
    }

    private Rules<S> listening(Consumer<Scope<S>> listener) {
        return new Rules<>(starts, listeners.append(listener));
    }
}
