package dev.downbeat.world;

import dev.downbeat.world.internal.snapshot.Effect;
import dev.downbeat.world.internal.snapshot.Effects;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.internal.snapshot.TickContext;
import dev.downbeat.world.internal.walls.Slide;

/** Adds an entity to a world, as far along as it has come between its cause's stamp and the tick. */
final class Births {
    private Births() {}

    static <S, D> Snapshot<S> spawned(World<S> world, Entity<D> entity) {
        Kind<D> kind = entity.kind();
        TickContext context = world.context();
        Entity<D> born = initialised(entity.born(world.population().nextId()), world);
        double late = context.byInput() ? 0 : (double) (context.time() - context.stamp()) / 1e9;
        double dt = kind.scale(late, world.timeScale());
        Slide slide = kind.atWalls() == AtWalls.SLIDE ? AtWalls.slide(born, world.walls(), dt) : null;
        Entity<D> moved = Movement.advance(
                AtWalls.steered(born, slide, dt).timedFrom(context),
                kind.edges(),
                dt,
                world.size().x(),
                world.size().y());
        Effects effects = world.snapshot().effects().plus(Happening.Type.SPAWN, moved, context.stamp());
        if (slide != null && slide.arrival() != null) {
            effects = effects.plus(
                    new Effect.DueBump<>(moved, AtWalls.bump(born, slide.arrival(), late, context), false));
        }
        return world.snapshot().with(world.population().add(moved), effects);
    }

    private static <D> Entity<D> initialised(Entity<D> born, World<?> world) {
        Kind<D> kind = born.kind();
        if (!kind.hasInit()) {
            return born;
        }
        Step.Chance dice = new Step.Chance(world.context(), "init");
        dice.turnTo(born);
        return kind.initialised(
                born, new Step<>(world, kind.scale(world.context().dt(), world.timeScale()), dice));
    }
}
