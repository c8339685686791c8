package dev.downbeat.world.internal.collision;

import dev.downbeat.world.geometry.Vec;
import org.jspecify.annotations.Nullable;

/** Finds when two shapes that move in straight lines first touch. */
public final class Impacts {
    private static final double TOUCH = 1e-9;

    /** The share of the move at first touch, the unit normal from the second shape towards the first, and their overlap then. */
    public record Impact(double share, Vec normal, double depth) {
        Impact(double share, Vec normal) {
            this(share, normal, 0);
        }
    }

    private Impacts() {}

    /** The first circle starts at (x, y) from the second, and moves by (dx, dy) relative to it. */
    static @Nullable Impact circles(double x, double y, double dx, double dy, double reach) {
        double gap = x * x + y * y - reach * reach;
        if (gap <= TOUCH) {
            return new Impact(0, unit(Vec.of(x, y)), Math.max(0, reach - Math.sqrt(x * x + y * y)));
        }
        double closing = -(x * dx + y * dy);
        double discriminant = closing * closing - (dx * dx + dy * dy) * gap;
        if (closing <= 0 || discriminant < 0) {
            return null;
        }
        double share = gap / (closing + Math.sqrt(discriminant));
        return share > 1 ? null : new Impact(share, unit(Vec.of(x + dx * share, y + dy * share)));
    }

    /** Each shape is its corners where it starts; {@code reach} is the sum of their roundings. */
    static @Nullable Impact shapes(Vec[] first, Vec[] second, Vec move, double reach) {
        Impact atStart = overlap(first, second, reach);
        if (atStart != null) {
            return atStart;
        }
        // Shapes that start apart can only meet where a corner of one reaches an edge of the other.
        Impact reverse = cornersOnEdges(second, first, move.times(-1), reach);
        return earlier(
                cornersOnEdges(first, second, move, reach),
                reverse == null ? null : new Impact(reverse.share, reverse.normal.times(-1)));
    }

    /** Finds how two shapes that stand still touch, if they do. */
    public static @Nullable Impact overlap(Vec[] first, Vec[] second, double reach) {
        Vec fromSecond = shortestFromEdges(first, second);
        Vec fromFirst = shortestFromEdges(second, first).times(-1);
        Vec gap = fromSecond.length() <= fromFirst.length() ? fromSecond : fromFirst;
        boolean crossing = edgesCross(first, second);
        boolean nested = contains(second, first[0]) || contains(first, second[0]);
        if (!crossing && !nested && gap.length() > reach + TOUCH) {
            return null;
        }
        if (crossing || gap.length() <= TOUCH || (nested && reach == 0)) {
            return shallowest(first, second, reach);
        }
        return nested
                ? new Impact(0, unit(gap.times(-1)), reach + gap.length())
                : new Impact(0, unit(gap), Math.max(0, reach - gap.length()));
    }

    /** Tries the normal of every edge, for the shortest move after which the two shadows on it are apart. */
    private static Impact shallowest(Vec[] first, Vec[] second, double reach) {
        Impact best = new Impact(0, unit(Vec.ZERO), Double.POSITIVE_INFINITY);
        for (int i = 0; i < 2 * (first.length + second.length); i++) {
            Vec edge = i / 2 < second.length ? edge(second, i / 2) : edge(first, i / 2 - second.length);
            Vec normal =
                    unit(Vec.of(edge.y(), -edge.x()).times(i % 2 == 0 ? 1 : -1)).plus(Vec.ZERO);
            double depth = furthest(second, normal) + furthest(first, normal.times(-1)) + reach;
            best = depth < best.depth ? new Impact(0, normal, Math.max(0, depth)) : best;
        }
        return best;
    }

    private static double furthest(Vec[] shape, Vec direction) {
        double furthest = Double.NEGATIVE_INFINITY;
        for (Vec corner : shape) {
            furthest = Math.max(furthest, corner.dot(direction));
        }
        return furthest;
    }

    private static @Nullable Impact cornersOnEdges(Vec[] moving, Vec[] still, Vec move, double reach) {
        Impact earliest = null;
        for (Vec corner : moving) {
            for (int i = 0; i < still.length; i++) {
                Vec from = corner.minus(still[i]);
                earliest = earlier(earliest, onSide(from, edge(still, i), move, reach));
                if (reach > 0) {
                    earliest = earlier(earliest, circles(from.x(), from.y(), move.x(), move.y(), reach));
                }
            }
        }
        return earliest;
    }

    /** A point at {@code from}, against the flat sides of an edge that starts at the origin. */
    private static @Nullable Impact onSide(Vec from, Vec edge, Vec move, double reach) {
        Vec across = Vec.of(-edge.y(), edge.x()).withLength(1);
        Vec normal = across.dot(from) < 0 ? across.times(-1) : across;
        double closing = -normal.dot(move);
        double share = (normal.dot(from) - reach) / closing;
        if (closing <= 0 || share < 0 || share > 1) {
            return null;
        }
        double along = from.plus(move.times(share)).dot(edge) / edge.dot(edge);
        return along < -TOUCH || along > 1 + TOUCH ? null : new Impact(share, normal);
    }

    private static Vec shortestFromEdges(Vec[] corners, Vec[] shape) {
        Vec shortest = corners[0].minus(shape[0]);
        for (Vec corner : corners) {
            for (int i = 0; i < shape.length; i++) {
                Vec edge = edge(shape, i);
                Vec from = corner.minus(shape[i]);
                double along = edge.dot(edge) == 0 ? 0 : from.dot(edge) / edge.dot(edge);
                Vec gap = from.minus(edge.times(Math.max(0, Math.min(1, along))));
                shortest = gap.dot(gap) < shortest.dot(shortest) ? gap : shortest;
            }
        }
        return shortest;
    }

    private static boolean edgesCross(Vec[] first, Vec[] second) {
        for (int i = 0; i < first.length; i++) {
            for (int j = 0; j < second.length; j++) {
                if (splits(first[i], edge(first, i), second[j], edge(second, j))
                        && splits(second[j], edge(second, j), first[i], edge(first, i))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean splits(Vec start, Vec edge, Vec otherStart, Vec otherEdge) {
        Vec near = otherStart.minus(start);
        return cross(edge, near) * cross(edge, near.plus(otherEdge)) < 0;
    }

    public static boolean contains(Vec[] polygon, Vec point) {
        boolean inside = false;
        for (int i = 0; polygon.length > 2 && i < polygon.length; i++) {
            Vec a = polygon[i];
            Vec b = polygon[(i + 1) % polygon.length];
            if ((a.y() > point.y()) != (b.y() > point.y())
                    && point.x() < a.x() + (point.y() - a.y()) * (b.x() - a.x()) / (b.y() - a.y())) {
                inside = !inside;
            }
        }
        return inside;
    }

    private static Vec edge(Vec[] shape, int i) {
        return shape[(i + 1) % shape.length].minus(shape[i]);
    }

    public static double cross(Vec a, Vec b) {
        return a.x() * b.y() - a.y() * b.x();
    }

    private static Vec unit(Vec direction) {
        return direction.dot(direction) == 0 ? Vec.of(0, -1) : direction.withLength(1);
    }

    private static @Nullable Impact earlier(@Nullable Impact a, @Nullable Impact b) {
        return a == null || (b != null && b.share < a.share) ? b : a;
    }
}
