package dev.downbeat.world;

import java.util.ArrayList;
import java.util.Collection;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;

/** The first part of a tick: runs each kind's updates, moves everyone, and notes whose time is up. */
final class Updates {
    private final ArrayList<Update<?, ?>> added = new ArrayList<>();

    /** Made anew on each tick, since storing into an old list costs a collector barrier each time. */
    private ArrayList<Entity<?>> spent = new ArrayList<>();

    private record Update<S, D>(Scope<S> scope, Kind<D> kind, BiFunction<Entity<D>, Step<S>, Entity<D>> change) {
        Pass.Chain<S, D> before(Pass.@Nullable Chain<?, D> rest, Step<?> step) {
            return new Pass.Chain<>(change, step.seeing(scope.view(step.world())), rest);
        }
    }

    <S, D> Disposable add(Scope<S> scope, Kind<D> kind, BiFunction<Entity<D>, Step<S>, Entity<D>> change) {
        Update<S, D> update = new Update<>(scope, kind, change);
        added.add(update);
        return () -> added.remove(update);
    }

    Population run(World<?> world) {
        spent = new ArrayList<>();
        Step.Chance chance = new Step.Chance(world.setting, "update");
        return world.population.map(column -> {
            try {
                return column.count() == 0 ? column : run(column, world, chance);
            } catch (Throwable failure) {
                throw new GameFailure("kind \"" + column.kind + "\"", world.tempo(), world.time(), failure);
            }
        });
    }

    /** Those who outlived their lifetime or left the field on the last {@link #run}. */
    Collection<Entity<?>> spent() {
        return spent;
    }

    private <D> Column<D> run(Column<D> column, World<?> world, Step.Chance chance) {
        double dt = column.kind.scale(world.setting.dt(), world.timeScale());
        Pass.Chain<?, D> updates = chain(column.kind, new Step<>(world, dt, chance));
        Pass<D> pass = new Pass<>(updates, chance, world.setting, column.kind.edges(), dt, spent);
        if (updates == null || column.count() < Loop.WORTHWHILE) {
            return column.map(pass::next);
        }
        Loop loop = Loop.FOR_UPDATE.get(updates.change().getClass());
        return column.rewritten((before, after) -> loop.run(pass, updates, before, after));
    }

    @SuppressWarnings("unchecked")
    private <S, D> Pass.@Nullable Chain<?, D> chain(Kind<D> kind, Step<S> step) {
        Pass.Chain<?, D> chain = null;
        for (int i = added.size() - 1; i >= 0; i--) {
            if (added.get(i).kind == kind) {
                chain = ((Update<?, D>) added.get(i)).before(chain, step);
            }
        }
        BiFunction<Entity<D>, Step<?>, Entity<D>> own = kind.update();
        return own == null ? chain : new Pass.Chain<>(own, step, chain);
    }
}
