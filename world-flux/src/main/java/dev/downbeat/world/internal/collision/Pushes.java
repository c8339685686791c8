package dev.downbeat.world.internal.collision;

import dev.downbeat.world.Entity;
import dev.downbeat.world.geometry.Vec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;

/** Moves overlapping bodies apart, one pair after another and each from where the last left it, so that no crowd shakes. */
public final class Pushes {
    /** Bodies that are on one spot go off at multiples of this angle, and so spread evenly. */
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    private final Boxes boxes = new Boxes();
    private final BoxIndex index = new BoxIndex(boxes);
    private ArrayList<Pushed> bodies = new ArrayList<>();

    private static final class Pushed {
        final Entity<?> entity;
        final double give;
        double x;
        double y;

        Pushed(Entity<?> entity, double give) {
            this.entity = entity;
            this.give = give;
            x = entity.x();
            y = entity.y();
        }

        Body body() {
            return new Body(entity, x, y, 0, 0);
        }

        void move(Vec by, double share) {
            x += by.x() * share;
            y += by.y() * share;
        }
    }

    public void clear() {
        bodies = bodies.isEmpty() ? bodies : new ArrayList<>(bodies.size());
        boxes.clear();
    }

    /** Adds a body that gives way by the inverse of its mass. */
    public void add(Entity<?> entity, double give) {
        Pushed pushed = new Pushed(entity, give);
        Body body = pushed.body();
        bodies.add(pushed);
        boxes.add(body.left(), body.top(), body.right(), body.bottom());
    }

    /** Tells whether anyone had to move. */
    public boolean part() {
        if (bodies.size() < 2) {
            return false;
        }
        index.rebuild();
        boolean moved = false;
        for (int one = 0; one < bodies.size(); one++) {
            Entity<?> entity = bodies.get(one).entity;
            int count = index.search(new Body(entity, entity.x(), entity.y(), 0, 0));
            int[] found = index.found();
            Arrays.sort(found, 0, count);
            for (int i = 0; i < count && found[i] < one; i++) {
                moved |= part(bodies.get(one), bodies.get(found[i]));
            }
        }
        return moved;
    }

    /** Returns how far each has moved, in the order of their adding. */
    public Iterator<Vec> moves() {
        return bodies.stream()
                .map(it -> Vec.of(it.x - it.entity.x(), it.y - it.entity.y()))
                .iterator();
    }

    private static boolean part(Pushed one, Pushed other) {
        double give = one.give + other.give;
        Impacts.Impact overlap = give == 0 ? null : one.body().impactOn(other.body());
        if (overlap == null || overlap.depth() == 0) {
            return false;
        }
        boolean onOneSpot = one.x == other.x && one.y == other.y;
        Vec apart = onOneSpot
                ? Vec.polar(overlap.depth(), (double) one.entity.id() * GOLDEN_ANGLE)
                : overlap.normal().times(overlap.depth());
        one.move(apart, one.give / give);
        other.move(apart, -other.give / give);
        return true;
    }
}
