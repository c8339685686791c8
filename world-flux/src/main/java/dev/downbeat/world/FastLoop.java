package dev.downbeat.world;

import java.util.function.BiFunction;

/**
 * {@link KindTick#next} for a whole array, with the update and the usual move in one method, so that the JIT compiler can
 * leave out the entity between them. {@link Loop} copies this class, which must have no lambdas or nested classes.
 */
final class FastLoop implements Loop {
    @Override
    public <S, D> void run(KindTick<D> tick, KindTick.Chain<S, D> updates, Entity<D>[] before, Entity<D>[] after) {
        BiFunction<Entity<D>, ? super Step<S>, Entity<D>> update = updates.change();
        Step<S> step = updates.step();
        KindTick.Chain<?, D> rest = updates.rest();
        Step.Chance chance = tick.chance();
        Edges edges = tick.edges();
        double dt = tick.dt();
        double width = tick.context().size().x();
        double height = tick.context().size().y();
        for (int i = 0; i < after.length; i++) {
            Entity<D> was = before[i];
            chance.turnTo(was);
            Entity<D> entity = was.replacedBy(update.apply(was, step));
            entity = rest == null ? entity : rest.applyTo(entity);
            EntityTraits<D> traits = entity.traits();
            if (traits.glide() != null || traits.life() != null || (edges == Edges.WRAP && !traits.entered())) {
                // A copy, because an object that is passed on anywhere must be made every time.
                after[i] = tick.noted(tick.moved(entity.having(traits)));
            } else {
                double x = entity.x() + entity.vx() * dt;
                double y = entity.y() + entity.vy() * dt;
                if (edges == Edges.WRAP) {
                    x = Movement.wrap(x, width);
                    y = Movement.wrap(y, height);
                }
                Entity<D> moved = entity.moved(traits, x, y, dt);
                after[i] = moved;
                if (Movement.isOldOrGone(moved, edges, width, height)) {
                    tick.spent().add(moved);
                }
            }
        }
    }
}
