package dev.downbeat.world;

import java.util.ArrayList;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import reactor.core.Disposable;

/** Where rules are installed: the part of the state that they see, and what to undo when their scene ends. */
final class Scope<S> {
    final Simulation simulation;

    private final Function<World<?>, World<S>> view;
    private final BiFunction<World<?>, World<S>, World<?>> merge;
    private final Life life;

    private static final class Life {
        final ArrayList<Disposable> installed = new ArrayList<>();
        boolean over;
    }

    private Scope(
            Simulation simulation,
            Function<World<?>, World<S>> view,
            BiFunction<World<?>, World<S>, World<?>> merge,
            Life life) {
        this.simulation = simulation;
        this.view = view;
        this.merge = merge;
        this.life = life;
    }

    @SuppressWarnings("unchecked")
    static <S> Scope<S> root(Simulation simulation) {
        return new Scope<>(simulation, world -> (World<S>) world, (whole, changed) -> changed, new Life());
    }

    /** The same view, with a life of its own. */
    Scope<S> scene() {
        return new Scope<>(simulation, view, merge, new Life());
    }

    <T> Scope<T> zoom(Function<S, T> get, BiFunction<S, T, S> set) {
        return new Scope<>(
                simulation,
                world -> world.holding(get.apply(view(world).state())),
                (whole, part) ->
                        merge.apply(whole, part.holding(set.apply(view(whole).state(), part.state()))),
                life);
    }

    World<S> view(World<?> world) {
        return view.apply(world);
    }

    World<?> change(World<?> whole, UnaryOperator<World<S>> change) {
        World<S> before = view(whole);
        World<S> after = Objects.requireNonNull(change.apply(before), "it returned null in place of a world");
        return after == before ? whole : merge.apply(whole, after);
    }

    void onClose(Disposable installed) {
        if (life.over) {
            installed.dispose();
        } else {
            life.installed.add(installed);
        }
    }

    boolean isClosed() {
        return life.over;
    }

    void close() {
        if (!life.over) {
            life.over = true;
            life.installed.forEach(Disposable::dispose);
        }
    }
}
