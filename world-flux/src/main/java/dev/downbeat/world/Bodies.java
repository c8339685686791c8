package dev.downbeat.world;

import dev.downbeat.world.geometry.Vec;

/** Walks one kind's entities with the path that each took on this tick, twice for one that straddles an edge. */
final class Bodies {
    /** Sees a body that ended at (x, y) after moving by (dx, dy). */
    interface Visitor {
        void visit(Entity<?> entity, double x, double y, double dx, double dy);
    }

    private Bodies() {}

    /** {@code moved} is the same kind just after it moved, before any rule changed it. */
    static void walk(Entity<?>[] entities, Entity<?>[] moved, double dt, Vec size, Visitor visitor) {
        int at = 0;
        for (Entity<?> entity : entities) {
            while (at < moved.length && moved[at].key() < entity.key()) {
                at++;
            }
            double x = entity.x();
            double y = entity.y();
            // One that a rule has just spawned or put elsewhere swept nothing.
            boolean swept =
                    at < moved.length && moved[at].key() == entity.key() && moved[at].x() == x && moved[at].y() == y;
            double dx = swept ? moved[at].vx() * dt : 0;
            double dy = swept ? moved[at].vy() * dt : 0;
            walkImages(entity, entity.radius(), dx, dy, size, visitor);
        }
    }

    /** Visits an entity, and its images beyond the edges that it crossed if it wraps. */
    static void walkImages(Entity<?> entity, double radius, double dx, double dy, Vec size, Visitor visitor) {
        double x = entity.x();
        double y = entity.y();
        visitor.visit(entity, x, y, dx, dy);
        double across = Movement.imageShift(low(x, dx, radius), high(x, dx, radius), size.x());
        double down = Movement.imageShift(low(y, dy, radius), high(y, dy, radius), size.y());
        if ((across != 0 || down != 0) && entity.traits().wraps()) {
            visitImages(entity, across, down, dx, dy, visitor);
        }
    }

    /** The low side of the span that a body swept on one axis. */
    static double low(double end, double move, double radius) {
        return end - (move + Math.abs(move)) / 2 - radius;
    }

    static double high(double end, double move, double radius) {
        return end - (move - Math.abs(move)) / 2 + radius;
    }

    private static void visitImages(
            Entity<?> entity, double across, double down, double dx, double dy, Visitor visitor) {
        if (across != 0) {
            visitor.visit(entity, entity.x() + across, entity.y(), dx, dy);
        }
        if (down != 0) {
            visitor.visit(entity, entity.x(), entity.y() + down, dx, dy);
        }
        if (across != 0 && down != 0) {
            visitor.visit(entity, entity.x() + across, entity.y() + down, dx, dy);
        }
    }
}
