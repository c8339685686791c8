package dev.downbeat.world.internal.running;

import dev.downbeat.world.internal.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import reactor.core.Disposable;

/** Where rules are installed: the part of the state that they see, and what to undo when their scene ends. */
public final class Scope<S> {
    public final Simulation simulation;

    private final Function<Snapshot<?>, Snapshot<S>> view;
    private final BiFunction<Snapshot<?>, Snapshot<S>, Snapshot<?>> merge;
    private final Life life;

    private static final class Life {
        final ArrayList<Disposable> installed = new ArrayList<>();
        boolean over;
    }

    private Scope(
            Simulation simulation,
            Function<Snapshot<?>, Snapshot<S>> view,
            BiFunction<Snapshot<?>, Snapshot<S>, Snapshot<?>> merge,
            Life life) {
        this.simulation = simulation;
        this.view = view;
        this.merge = merge;
        this.life = life;
    }

    @SuppressWarnings("unchecked")
    static <S> Scope<S> root(Simulation simulation) {
        return new Scope<>(simulation, world -> (Snapshot<S>) world, (whole, changed) -> changed, new Life());
    }

    /** The same view, with a life of its own. */
    Scope<S> scene() {
        return new Scope<>(simulation, view, merge, new Life());
    }

    public <T> Scope<T> zoom(Function<S, T> get, BiFunction<S, T, S> set) {
        return new Scope<>(
                simulation,
                world -> world.holding(get.apply(view(world).state())),
                (whole, part) ->
                        merge.apply(whole, part.holding(set.apply(view(whole).state(), part.state()))),
                life);
    }

    public Snapshot<S> view(Snapshot<?> world) {
        return view.apply(world);
    }

    public Snapshot<?> change(Snapshot<?> whole, UnaryOperator<Snapshot<S>> change) {
        Snapshot<S> before = view(whole);
        Snapshot<S> after = change.apply(before);
        return after == before ? whole : merge.apply(whole, after);
    }

    public void onClose(Disposable installed) {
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
