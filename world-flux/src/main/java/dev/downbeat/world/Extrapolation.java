package dev.downbeat.world;

import dev.downbeat.world.geometry.Vec;

/**
 * Carries things on from the newest snapshot to the moment of drawing. Of the last two steps it takes the smaller, or
 * none if they disagree, so a wrap, a jump or a bounce never throws a thing off its path.
 */
record Extrapolation(World<?> newest, World<?> previous, World<?> earliest, double ticksAhead) {
    Vec camera() {
        return carried(newest.camera(), previous.camera(), earliest.camera());
    }

    <D> Entity<D> carried(Entity<D> entity) {
        if (ticksAhead == 0) {
            return entity;
        }
        Entity<D> before = previous.population().find(entity);
        Entity<D> first = earliest.population().find(entity);
        if (before == null || first == null) {
            double dt = entity.kind().scale(newest.context().dt(), newest.timeScale());
            return entity.at(entity.place().plus(entity.velocity().times(dt * ticksAhead)));
        }
        return entity.at(carried(entity.place(), before.place(), first.place()))
                .facing(carried(entity.angle(), before.angle(), first.angle()));
    }

    private Vec carried(Vec now, Vec before, Vec first) {
        return Vec.of(carried(now.x(), before.x(), first.x()), carried(now.y(), before.y(), first.y()));
    }

    private double carried(double now, double before, double first) {
        double last = now - before;
        double earlier = before - first;
        double step = last * earlier <= 0 ? 0 : Math.abs(last) < Math.abs(earlier) ? last : earlier;
        return now + step * ticksAhead;
    }
}
