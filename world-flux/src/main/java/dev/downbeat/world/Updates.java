package dev.downbeat.world;

import java.util.ArrayList;
import java.util.Collection;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;

/** The first part of a tick: runs each kind's updates, moves everyone, and notes whose time is up. */
final class Updates {
    private final ArrayList<Update<?, ?>> added = new ArrayList<>();
    private final ArrayList<Entity<?>> spent = new ArrayList<>();

    private record Update<S, D>(Scope<S> scope, Kind<D> kind, BiFunction<Entity<D>, Step<S>, Entity<D>> change) {
        UnaryOperator<Entity<D>> bind(Step<?> step) {
            Step<S> seen = step.seeing(scope.view(step.world()));
            return entity -> entity.replacedBy(change.apply(entity, seen));
        }
    }

    <S, D> Disposable add(Scope<S> scope, Kind<D> kind, BiFunction<Entity<D>, Step<S>, Entity<D>> change) {
        Update<S, D> update = new Update<>(scope, kind, change);
        added.add(update);
        return () -> added.remove(update);
    }

    Population run(World<?> world) {
        spent.clear();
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
        double width = world.size().x();
        double height = world.size().y();
        Step<?> step = new Step<>(world, dt, chance);
        BiFunction<Entity<D>, Step<?>, Entity<D>> own = column.kind.update();
        UnaryOperator<Entity<D>> others = addedFor(column.kind, step);
        Edges edges = column.kind.edges();
        return column.map(before -> {
            chance.turnTo(before);
            Entity<D> entity = own == null ? before : before.replacedBy(own.apply(before, step));
            entity = others == null ? entity : others.apply(entity);
            Traits.Glide glide = entity.traits().glide();
            entity = glide == null ? entity : Movement.glide(entity, glide, dt, world.setting);
            entity = Movement.advance(entity, edges, dt, width, height);
            if (Movement.isSpent(entity, edges, width, height)) {
                spent.add(entity);
            }
            return entity;
        });
    }

    @SuppressWarnings("unchecked")
    private <D> @Nullable UnaryOperator<Entity<D>> addedFor(Kind<D> kind, Step<?> step) {
        UnaryOperator<Entity<D>> all = null;
        for (Update<?, ?> update : added) {
            if (update.kind == kind) {
                UnaryOperator<Entity<D>> earlier = all;
                UnaryOperator<Entity<D>> next = ((Update<?, D>) update).bind(step);
                all = earlier == null ? next : entity -> next.apply(earlier.apply(entity));
            }
        }
        return all;
    }
}
