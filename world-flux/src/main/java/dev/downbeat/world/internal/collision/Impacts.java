package dev.downbeat.world.internal.collision;

import dev.downbeat.world.geometry.Vec;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds when two shapes that move in straight lines first touch. */
final class Impacts {
    private static final double TOUCH = 1e-9;

    /** The share of the move at first touch, and the unit normal from the second shape towards the first. */
    record Impact(double share, Vec normal) {}

    private Impacts() {}

    /** The first circle starts at (x, y) from the second, and moves by (dx, dy) relative to it. */
    static @Nullable Impact circles(double x, double y, double dx, double dy, double reach) {
        double gap = x * x + y * y - reach * reach;
        if (gap <= TOUCH) {
            return new Impact(0, unit(Vec.of(x, y)));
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

    private static @Nullable Impact overlap(Vec[] first, Vec[] second, double reach) {
        Vec fromSecond = shortestFromEdges(first, second);
        Vec fromFirst = shortestFromEdges(second, first).times(-1);
        Vec gap = fromSecond.length() <= fromFirst.length() ? fromSecond : fromFirst;
        boolean crossing = edgesCross(first, second);
        boolean nested = contains(second, first[0]) || contains(first, second[0]);
        if (!crossing && !nested && gap.length() > reach + TOUCH) {
            return null;
        }
        if (crossing || gap.length() <= TOUCH) {
            return new Impact(0, unit(middle(first).minus(middle(second))));
        }
        return new Impact(0, unit(nested ? gap.times(-1) : gap));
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

    private static boolean contains(Vec[] polygon, Vec point) {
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

    private static Vec middle(Vec[] shape) {
        return Arrays.stream(shape).reduce(Vec.ZERO, Vec::plus).times(1.0 / shape.length);
    }

    private static double cross(Vec a, Vec b) {
        return a.x() * b.y() - a.y() * b.x();
    }

    private static Vec unit(Vec direction) {
        return direction.dot(direction) == 0 ? Vec.of(0, -1) : direction.withLength(1);
    }

    private static @Nullable Impact earlier(@Nullable Impact a, @Nullable Impact b) {
        return a == null || (b != null && b.share < a.share) ? b : a;
    }
}
