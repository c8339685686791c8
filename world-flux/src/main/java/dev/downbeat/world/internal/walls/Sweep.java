package dev.downbeat.world.internal.walls;

import dev.downbeat.world.geometry.Hitbox;
import dev.downbeat.world.geometry.Vec;
import java.util.function.IntPredicate;

/**
 * Moves one shape along straight lines, and finds the first wall that it would enter. To touch is not to enter, so a body
 * fits a gap of its own width and does not catch on the seam between two walls.
 */
public final class Sweep implements IntPredicate {
    /** An overlap no deeper than this is rounding. */
    static final double SLACK = 1e-7;

    /** A body has at least this radius, since a mere point could not tell a seam from a wall. */
    static final double LEAST_RADIUS = 100 * SLACK;

    /** Any less motion towards an edge is the rounding of a move along it. */
    private static final double PARALLEL = 1e-10;

    private static final Vec[] ROUND = {};

    final Outlines walls;

    /** About the centre, and turned. A circle has none. */
    final Vec[] corners;

    final double radius;

    /** The share of the last move that was free, and the way out of the wall that it met. */
    private double share;

    private double normalX;
    private double normalY;
    private double x;
    private double y;
    private double dx;
    private double dy;
    private double length;
    private boolean anyWillDo;

    private Sweep(Outlines walls, Vec[] corners, double radius) {
        this.walls = walls;
        this.corners = corners;
        this.radius = radius;
    }

    /** A ray has no radius, and is stopped by what it only touches. */
    public static Sweep ofRay(Outlines walls) {
        return new Sweep(walls, ROUND, 0);
    }

    public static Sweep ofCircle(Outlines walls, double radius) {
        return new Sweep(walls, ROUND, Math.max(radius, LEAST_RADIUS));
    }

    public static Sweep of(Outlines walls, Hitbox hitbox, double angle) {
        return hitbox.corners().size() == 1
                ? ofCircle(walls, hitbox.radius())
                : new Sweep(
                        walls,
                        hitbox.corners().map(it -> it.rotated(angle)).toJavaArray(Vec[]::new),
                        Math.max(hitbox.radius(), LEAST_RADIUS));
    }

    /** Tells whether a move meets a wall, and keeps the first that it does. One that starts in a wall meets it at once. */
    public boolean meets(Vec from, Vec move) {
        Vec ahead = from.plus(move.withLength(10 * SLACK));
        if (walls.contains(ahead.x(), ahead.y())) {
            Vec back = move.withLength(-1);
            share = 0;
            normalX = back.x() + 0.0;
            normalY = back.y() + 0.0;
            return true;
        }
        return search(from.x(), from.y(), move.x(), move.y(), false);
    }

    /** For a start that is known to be outside the walls. It is quicker, since the first wall found settles it. */
    boolean isBlocked(double x, double y, double toX, double toY) {
        return search(x, y, toX - x, toY - y, true);
    }

    boolean search(double x, double y, double dx, double dy, boolean anyWillDo) {
        this.x = x;
        this.y = y;
        this.dx = dx;
        this.dy = dy;
        this.anyWillDo = anyWillDo;
        length = Math.sqrt(dx * dx + dy * dy);
        share = Double.POSITIVE_INFINITY;
        if (length > 0) {
            walls.grid.anyAlong(x, y, dx, dy, radius + SLACK, this);
        }
        return share <= 1;
    }

    public double share() {
        return share;
    }

    public Vec normal() {
        return Vec.of(normalX + 0.0, normalY + 0.0);
    }

    @Override
    public boolean test(int shape) {
        double[] edges = walls.edges[shape];
        for (int at = 0; at < edges.length && !(anyWillDo && share <= 1); at += Outlines.EDGE) {
            double fromX = x - edges[at];
            double fromY = y - edges[at + 1];
            if (corners.length == 0) {
                onFace(fromX, fromY, edges[at + 2], edges[at + 3], edges[at + 4]);
                onCorner(fromX, fromY);
            } else {
                withCorners(Vec.of(fromX, fromY), Vec.of(edges[at + 2], edges[at + 3]), edges[at + 4]);
            }
        }
        return anyWillDo && share <= 1;
    }

    /** A circle against the flat side of an edge that starts at the origin. From on the edge, it is outside. */
    private void onFace(double fromX, double fromY, double alongX, double alongY, double edge) {
        double out = fromX * alongY - fromY * alongX;
        double side = Math.copySign(1, out + SLACK);
        double gap = side * out - radius;
        double closing = side * (dy * alongX - dx * alongY);
        if (closing - gap > SLACK && closing > PARALLEL) {
            double free = gap > 0 ? gap / closing : 0;
            double along = (fromX + dx * free) * alongX + (fromY + dy * free) * alongY;
            if (along >= -PARALLEL && along <= edge + PARALLEL) {
                offer(free, side * alongY, -side * alongX);
            }
        }
    }

    private void onCorner(double fromX, double fromY) {
        double miss = Math.abs(fromX * dy - fromY * dx);
        double ahead = -(fromX * dx + fromY * dy);
        if (miss < (radius - SLACK) * length && ahead > PARALLEL * length) {
            double reach = radius * length;
            double free = Math.max(0, ahead - Math.sqrt(reach * reach - miss * miss)) / (length * length);
            if ((1 - free) * length > SLACK) {
                Vec normal = Vec.of(fromX + dx * free, fromY + dy * free).withLength(1);
                offer(free, normal.x(), normal.y());
            }
        }
    }

    /** A polygon meets an edge when their shadows on the last of all their normals come to overlap. */
    private void withCorners(Vec from, Vec along, double edge) {
        Vec move = Vec.of(dx, dy);
        double enters = Double.NEGATIVE_INFINITY;
        double leaves = Double.POSITIVE_INFINITY;
        Vec normal = Vec.ZERO;
        Vec across = Vec.of(along.y(), -along.x());
        for (int i = -2; i < corners.length; i++) {
            Vec side = i == -2 ? along : i == -1 ? across : corners[(i + 1) % corners.length].minus(corners[i]);
            Vec axis = Vec.of(side.y(), -side.x()).withLength(side.y() * dx - side.x() * dy < 0 ? -1 : 1);
            double least = Double.POSITIVE_INFINITY;
            double most = Double.NEGATIVE_INFINITY;
            for (Vec corner : corners) {
                least = Math.min(least, from.plus(corner).dot(axis));
                most = Math.max(most, from.plus(corner).dot(axis));
            }
            double speed = move.dot(axis);
            double toTouch = Math.min(0, along.dot(axis) * edge) - most;
            double toPass = Math.max(0, along.dot(axis) * edge) - least;
            if ((toPass <= SLACK || speed - toTouch <= SLACK) && !axis.equals(Vec.ZERO)) {
                return;
            } else if (speed > PARALLEL) {
                normal = toTouch / speed > enters ? axis.times(-1) : normal;
                enters = Math.max(enters, toTouch / speed);
                leaves = Math.min(leaves, (toPass - SLACK) / speed);
            }
        }
        if (enters * -normal.dot(move) < -LEAST_RADIUS) {
            // It was wedged there by a turn, and may go any way but deeper.
            normal = across.times(across.dot(from) < 0 ? -1 : 1);
        }
        if (enters < leaves && normal.dot(move) < -PARALLEL) {
            offer(Math.max(0, enters), normal.x(), normal.y());
        }
    }

    private void offer(double free, double outX, double outY) {
        if (free < share) {
            share = free;
            normalX = outX;
            normalY = outY;
        }
    }
}
