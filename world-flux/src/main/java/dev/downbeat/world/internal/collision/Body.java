package dev.downbeat.world.internal.collision;

import dev.downbeat.world.Entity;
import dev.downbeat.world.geometry.Hitbox;
import dev.downbeat.world.geometry.Vec;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An entity, or its image across a wrapping edge, that ended the tick at (x, y) after moving by (dx, dy). */
public record Body(Entity<?> entity, double x, double y, double dx, double dy) {
    /** Gives an entity's body, and its images beyond each edge that it comes within {@code radius} of, if it wraps. */
    public static void withImages(
            Entity<?> entity, boolean wraps, double radius, double dx, double dy, Vec size, Consumer<Body> each) {
        double x = entity.x();
        double y = entity.y();
        each.accept(new Body(entity, x, y, dx, dy));
        if (!wraps) {
            return;
        }
        double across = imageShift(x, dx, radius, size.x());
        double down = imageShift(y, dy, radius, size.y());
        if (across != 0) {
            each.accept(new Body(entity, x + across, y, dx, dy));
        }
        if (down != 0) {
            each.accept(new Body(entity, x, y + down, dx, dy));
        }
        if (across != 0 && down != 0) {
            each.accept(new Body(entity, x + across, y + down, dx, dy));
        }
    }

    static boolean isInland(double x, double y, double reach, Vec size) {
        return x >= reach && y >= reach && x <= size.x() - reach && y <= size.y() - reach;
    }

    /** Tells whether an entity fills the same space as it did, and so makes the same contacts. */
    @SuppressWarnings("ReferenceEquality")
    static boolean isAsItWas(Entity<?> now, Entity<?> was) {
        return now == was
                || (now.id() == was.id()
                        && now.x() == was.x()
                        && now.y() == was.y()
                        && now.angle() == was.angle()
                        && Objects.equals(now.hitbox(), was.hitbox()));
    }

    boolean isImage() {
        return x != entity.x() || y != entity.y();
    }

    /** All that it swept is within this of where it ended, across and down. */
    double reach() {
        return entity.radius() + Math.abs(dx) + Math.abs(dy);
    }

    /** The box that it swept. */
    double left() {
        return low(x, dx, entity.radius());
    }

    double top() {
        return low(y, dy, entity.radius());
    }

    double right() {
        return high(x, dx, entity.radius());
    }

    double bottom() {
        return high(y, dy, entity.radius());
    }

    /** Finds when this and another first touch during the tick, if they do. */
    Impacts.@Nullable Impact impactOn(Body other) {
        double closingX = dx - other.dx;
        double closingY = dy - other.dy;
        Hitbox own = entity.hitbox();
        Hitbox its = other.entity.hitbox();
        Impacts.Impact round = Impacts.circles(
                x - other.x - closingX, y - other.y - closingY, closingX, closingY, own.radius() + its.radius());
        if (round == null || (own.radius() == own.rounding() && its.radius() == its.rounding())) {
            return round;
        }
        return Impacts.shapes(
                cornersAtStart(), other.cornersAtStart(), Vec.of(closingX, closingY), own.rounding() + its.rounding());
    }

    /** Puts the entity as it is now where this body's was with a share of the tick still to go. */
    <D> Entity<D> rewound(Entity<D> current, double share) {
        return current.at(entity.x() - dx * share, entity.y() - dy * share);
    }

    Vec[] cornersAtStart() {
        return entity.hitbox()
                .corners()
                .map(corner -> corner.rotated(entity.angle()).plus(x - dx, y - dy))
                .toJavaArray(Vec[]::new);
    }

    private static double imageShift(double end, double move, double radius, double extent) {
        return low(end, move, radius) < 0 ? extent : high(end, move, radius) > extent ? -extent : 0;
    }

    private static double low(double end, double move, double radius) {
        return end - (move + Math.abs(move)) / 2 - radius;
    }

    private static double high(double end, double move, double radius) {
        return end - (move - Math.abs(move)) / 2 + radius;
    }
}
