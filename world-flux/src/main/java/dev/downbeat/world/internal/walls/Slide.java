package dev.downbeat.world.internal.walls;

import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.internal.collision.Impacts;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A move that goes on along the walls that it meets.
 *
 * @param from where it began, once it was out of any wall
 * @param arrival the first wall that it was not already against, if it met one
 */
public record Slide(Vec from, Vec to, @Nullable Arrival arrival) {
    /** A body may meet a wall, then the other wall of a corner, and so on. */
    private static final int MOST_TURNS = 4;

    /** A wall this little beyond the end of a move is met in it, so that none is met between two moves. */
    private static final double OVERSHOOT = 20 * Sweep.SLACK;

    /** Where a body was when it reached a wall, with a share of its move made. */
    public record Arrival(Vec place, Vec normal, double share) {}

    /** Returns null if no wall is in the way. */
    public static @Nullable Slide of(Sweep body, Vec start, Vec move) {
        double reach = body.radius + OVERSHOOT;
        if (!body.walls.grid.anyAlong(start.x(), start.y(), move.x(), move.y(), reach, any -> true)) {
            return null;
        }
        Vec from = freed(body, start);
        Vec at = from;
        Vec rest = move;
        double left = 1;
        Arrival arrival = null;
        for (int turn = 0; turn < MOST_TURNS; turn++) {
            Vec tried = overshot(rest);
            if (!body.search(at.x(), at.y(), tried.x(), tried.y(), false)) {
                return turn == 0 && from.equals(start) ? null : new Slide(from, at.plus(rest), arrival);
            }
            Vec gone = tried.times(body.share());
            Vec normal = body.normal();
            at = at.plus(gone);
            left *= 1 - body.share();
            if (arrival == null && gone.length() > OVERSHOOT / 2) {
                arrival = new Arrival(at, normal, 1 - left);
            }
            // Turning the first move each time, and not the last, brings a body to rest in a corner.
            rest = move.minus(normal.times(move.dot(normal))).times(left);
        }
        return new Slide(from, at, arrival);
    }

    /** Finds the first wall in a move that is to stop there. */
    public static @Nullable Arrival stop(Sweep body, Vec from, Vec move) {
        Vec tried = overshot(move);
        return body.meets(from, tried)
                ? new Arrival(from.plus(tried.times(body.share())), body.normal(), body.share())
                : null;
    }

    private static Vec overshot(Vec move) {
        return move.length() < Sweep.SLACK ? Vec.ZERO : move.withLength(move.length() + OVERSHOOT);
    }

    /** Takes a body out of any wall that it was put in, turned into or built over. */
    private static Vec freed(Sweep body, Vec start) {
        Vec at = body.walls.contains(start.x(), start.y()) ? nearestOutside(body.walls, start) : start;
        for (int turn = 0; turn < MOST_TURNS; turn++) {
            Vec out = deepestOverlap(body, at);
            if (out.length() <= 2 * Sweep.SLACK || body.isBlocked(at.x(), at.y(), at.x() + out.x(), at.y() + out.y())) {
                break;
            }
            at = at.plus(out);
        }
        return at;
    }

    /** Returns the move that takes a body off the edge that it overlaps most. */
    static Vec deepestOverlap(Sweep body, Vec centre) {
        Vec[] deepest = {Vec.ZERO};
        body.walls.grid.anyAlong(centre.x(), centre.y(), 0, 0, body.radius - 2 * Sweep.SLACK, shape -> {
            for (int edge = 0; edge < body.walls.corners[shape].length; edge++) {
                Vec out = offEdge(body, centre, shape, edge);
                deepest[0] = out.dot(out) > deepest[0].dot(deepest[0]) ? out : deepest[0];
            }
            return false;
        });
        return deepest[0];
    }

    private static Vec offEdge(Sweep body, Vec centre, int shape, int edge) {
        Vec gap = centre.minus(nearestOn(body.walls.edges[shape], edge, centre));
        if (gap.dot(gap) >= body.radius * body.radius) {
            return Vec.ZERO;
        } else if (body.corners.length == 0) {
            return (gap.length() > Sweep.SLACK ? gap : outwards(body.walls.edges[shape], edge))
                    .withLength(body.radius - gap.length());
        }
        Vec[] wall = body.walls.corners[shape];
        Impacts.Impact overlap = Impacts.overlap(
                Arrays.stream(body.corners).map(centre::plus).toArray(Vec[]::new),
                new Vec[] {wall[edge], wall[(edge + 1) % wall.length]},
                0);
        return overlap == null ? Vec.ZERO : overlap.normal().times(overlap.depth());
    }

    /** Looks ever further for an edge that has no other wall beyond it. */
    private static Vec nearestOutside(Outlines walls, Vec inside) {
        Vec[] best = {inside};
        double[] distance = {Double.POSITIVE_INFINITY};
        for (double reach = 1; distance[0] > reach / 2 && reach < Float.MAX_VALUE; reach *= 2) {
            walls.grid.anyAlong(inside.x(), inside.y(), 0, 0, reach, shape -> {
                for (int edge = 0; edge < walls.corners[shape].length; edge++) {
                    Vec beyond = nearestOn(walls.edges[shape], edge, inside)
                            .plus(outwards(walls.edges[shape], edge).times(Sweep.LEAST_RADIUS));
                    if (beyond.distanceTo(inside) < distance[0] && !walls.contains(beyond.x(), beyond.y())) {
                        best[0] = beyond;
                        distance[0] = beyond.distanceTo(inside);
                    }
                }
                return false;
            });
        }
        return best[0];
    }

    private static Vec nearestOn(double[] edges, int edge, Vec point) {
        int at = Outlines.EDGE * edge;
        double along = (point.x() - edges[at]) * edges[at + 2] + (point.y() - edges[at + 1]) * edges[at + 3];
        along = along < 0 ? 0 : along > edges[at + 4] ? edges[at + 4] : along;
        return Vec.of(edges[at] + along * edges[at + 2], edges[at + 1] + along * edges[at + 3]);
    }

    private static Vec outwards(double[] edges, int edge) {
        return Vec.of(edges[Outlines.EDGE * edge + 3], -edges[Outlines.EDGE * edge + 2]);
    }
}
