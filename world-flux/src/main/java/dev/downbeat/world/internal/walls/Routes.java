package dev.downbeat.world.internal.walls;

import dev.downbeat.world.geometry.Vec;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds ways for circles of one size. It keeps its last searches, which saves time and changes no answer. */
public final class Routes {
    private static final int MOST_FLOODS = 16;
    private static final int MOST_POINTS_KEPT = 1 << 22;

    private final Lattice lattice;
    private final Sweep body;
    private final Sweep sight;

    /** The latest used is last. */
    private final List<Flood> floods = new ArrayList<>();

    private @Nullable Vec lastTarget;
    private @Nullable Flood lastFlood;

    public Routes(Outlines walls, double radius) {
        body = Sweep.ofCircle(walls, radius);
        sight = Sweep.ofRay(walls);
        lattice = new Lattice(body);
    }

    /** Returns the next place to head for, or null if there is no way. */
    public synchronized @Nullable Vec towards(Vec from, Vec target) {
        if (!body.isBlocked(from.x(), from.y(), target.x(), target.y())) {
            return target;
        }
        Flood flood = floodTo(target);
        int point = flood == null ? -1 : entry(from, flood, body);
        if (flood == null || (point < 0 && lattice.fits(from))) {
            return null;
        }
        // A body whose corners reach further than its radius may be too close to a wall to set out.
        point = point < 0 ? entry(from, flood, sight) : point;
        boolean closesIn = point == flood.goal()
                && !lattice.fits(target)
                && !sight.isBlocked(from.x(), from.y(), target.x(), target.y());
        return point < 0 ? null : closesIn ? target : placeOf(point);
    }

    /** Returns the turning points and then the target, or nothing if there is no way. */
    public synchronized Seq<Vec> path(Vec from, Vec target) {
        if (!lattice.fits(target) || body.walls.contains(from.x(), from.y())) {
            return Array.empty();
        } else if (!body.isBlocked(from.x(), from.y(), target.x(), target.y())) {
            return Array.of(target);
        }
        Flood flood = floodTo(target);
        int point = flood == null ? -1 : entry(from, flood, body);
        if (flood == null || point < 0) {
            return Array.empty();
        }
        List<Vec> turns = new ArrayList<>();
        for (Vec at = from; point >= 0; point = point == flood.goal() ? -1 : flood.next(point)) {
            Vec next = point == flood.goal() ? target : placeOf(flood.next(point));
            if (body.isBlocked(at.x(), at.y(), next.x(), next.y())) {
                at = placeOf(point);
                turns.add(at);
            }
        }
        return Array.ofAll(turns).append(target);
    }

    /** Returns the best point to which a mover can go straight from a place, or -1. */
    private int entry(Vec from, Flood flood, Sweep mover) {
        for (int side = 2; side <= 4; side += 2) {
            int[] points = lattice.around(from, side);
            double[] costs = new double[points.length];
            for (int i = 0; i < points.length; i++) {
                costs[i] = points[i] < 0
                        ? Double.POSITIVE_INFINITY
                        : flood.distanceFrom(points[i]) + from.distanceTo(placeOf(points[i]));
            }
            for (int best = takeLeast(costs); best >= 0; best = takeLeast(costs)) {
                // Heading for the one after takes the zigzag out of a way.
                if (reaches(mover, from, flood.next(points[best]))) {
                    return flood.next(points[best]);
                } else if (reaches(mover, from, points[best])) {
                    return points[best];
                }
            }
        }
        return -1;
    }

    private @Nullable Flood floodTo(Vec target) {
        if (!target.equals(lastTarget)) {
            int goal = goalOf(target);
            lastTarget = target;
            lastFlood = goal < 0 ? null : floodFrom(goal);
        }
        return lastFlood;
    }

    /** A target may be nearer to a wall than its chaser can get, and then a point that sees it has to do. */
    private int goalOf(Vec target) {
        Sweep mover = lattice.fits(target) ? body : sight;
        int[] points = lattice.around(target, 4);
        double[] costs = new double[points.length];
        for (int i = 0; i < points.length; i++) {
            costs[i] = points[i] < 0 ? Double.POSITIVE_INFINITY : target.distanceTo(placeOf(points[i]));
        }
        int best = takeLeast(costs);
        while (best >= 0 && mover.isBlocked(lattice.x(points[best]), lattice.y(points[best]), target.x(), target.y())) {
            best = takeLeast(costs);
        }
        return best < 0 ? -1 : points[best];
    }

    private Flood floodFrom(int goal) {
        Flood flood =
                floods.stream().filter(it -> it.goal() == goal).findFirst().orElse(null);
        if (flood == null) {
            boolean full = floods.size() >= Math.min(MOST_FLOODS, 1 + MOST_POINTS_KEPT / lattice.size());
            flood = full ? floods.get(0) : new Flood(lattice);
            flood.startFrom(goal);
        }
        floods.remove(flood);
        floods.add(flood);
        return flood;
    }

    private boolean reaches(Sweep mover, Vec from, int point) {
        return !mover.isBlocked(from.x(), from.y(), lattice.x(point), lattice.y(point));
    }

    private Vec placeOf(int point) {
        return Vec.of(lattice.x(point), lattice.y(point));
    }

    /** Returns where the least finite cost is, and strikes it out; or -1. */
    private static int takeLeast(double[] costs) {
        int least = 0;
        for (int i = 1; i < costs.length; i++) {
            least = costs[i] < costs[least] ? i : least;
        }
        boolean finite = costs[least] < Double.POSITIVE_INFINITY;
        costs[least] = Double.POSITIVE_INFINITY;
        return finite ? least : -1;
    }
}
