package dev.downbeat.world.internal.collision;

import dev.downbeat.world.Entity;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.internal.storage.Column;
import dev.downbeat.world.internal.storage.Nearby;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Finds the entities whose hitboxes touch a shape, by the same geometry as collisions. */
public final class Probes {
    private Probes() {}

    public static <D> Seq<Entity<D>> inCircle(Column<D> column, Vec centre, double radius) {
        Vec[] point = {centre};
        return Array.ofAll(new Nearby<>(column).candidates(centre, centre, Vec.of(radius, radius)))
                .filter(entity -> impact(point, radius, Vec.ZERO, entity).isDefined());
    }

    public static <D> Seq<Entity<D>> inRectangle(Column<D> column, Rect area) {
        Vec[] corners = area.corners().toJavaArray(Vec[]::new);
        return Array.ofAll(new Nearby<>(column)
                        .candidates(area.centre(), area.centre(), Vec.of(area.width() / 2, area.height() / 2)))
                .filter(entity -> impact(corners, 0, Vec.ZERO, entity).isDefined());
    }

    public static <D> Seq<Entity<D>> alongRay(Column<D> column, Vec from, Vec to) {
        Vec[] point = {from};
        return Array.ofAll(new Nearby<>(column).candidates(from, to, Vec.ZERO))
                .flatMap(entity -> impact(point, 0, to.minus(from), entity).map(met -> Tuple.of(met.share(), entity)))
                .sortBy(Tuple2::_1)
                .map(Tuple2::_2);
    }

    private static Option<Impacts.Impact> impact(Vec[] corners, double rounding, Vec move, Entity<?> entity) {
        Vec gap = corners[0].minus(entity.place());
        double reach = rounding + entity.hitbox().rounding();
        return Option.of(
                corners.length == 1 && entity.hitbox().corners().size() == 1
                        ? Impacts.circles(gap.x(), gap.y(), move.x(), move.y(), reach)
                        : Impacts.shapes(
                                corners, new Body(entity, entity.x(), entity.y(), 0, 0).cornersAtStart(), move, reach));
    }
}
