package dev.downbeat.world;

/**
 * {@link Pass#next} for a whole array, with the update and the usual move in one method, so that the JIT compiler can
 * leave out the entity between them. {@link Loop} copies this class, which must have no lambdas or nested classes.
 */
final class FastLoop implements Loop {
    @Override
    public <S, D> void run(Pass<D> pass, Pass.Chain<S, D> updates, Entity<D>[] before, Entity<D>[] after) {
        for (int i = 0; i < after.length; i++) {
            after[i] = next(pass, updates, before[i]);
        }
    }

    private static <S, D> Entity<D> next(Pass<D> pass, Pass.Chain<S, D> updates, Entity<D> before) {
        pass.chance().turnTo(before);
        Entity<D> entity = before.replacedBy(updates.change().apply(before, updates.step()));
        Pass.Chain<?, D> rest = updates.rest();
        entity = rest == null ? entity : rest.applyTo(entity);
        Traits<D> traits = entity.traits();
        boolean wraps = pass.edges() == Edges.WRAP;
        if (traits.glide() != null || (wraps && !traits.entered())) {
            // A copy, because an object that is passed on anywhere must be made every time.
            return pass.noted(pass.moved(entity.having(traits)));
        }
        double x = entity.x() + entity.vx() * pass.dt();
        double y = entity.y() + entity.vy() * pass.dt();
        if (wraps) {
            x = Movement.wrap(x, pass.setting().size().x());
            y = Movement.wrap(y, pass.setting().size().y());
        }
        return pass.noted(entity.moved(traits, x, y, pass.dt()));
    }
}
