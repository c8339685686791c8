package dev.downbeat.world.internal.collision;

import dev.downbeat.world.Entity;
import dev.downbeat.world.Kind;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.internal.storage.Ids;
import dev.downbeat.world.internal.storage.Population;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The paths that a world's entities took on its tick.
 *
 * @param moved everyone just after moving, before any rule changed them
 * @param timeScale as it was while they moved
 */
public record Paths(Snapshot<?> world, Population moved, double timeScale, Kinematics kinematics) {
    /** Gives each body of a kind, but may skip those that cannot touch anything in {@code near}. */
    void walk(Kind<?> kind, @Nullable BoxIndex near, Consumer<Body> each) {
        Entity<?>[] justMoved = moved.entities(kind);
        double dt = kinematics.seconds(kind, world.context().dt(), timeScale);
        double width = world.context().size().x();
        double height = world.context().size().y();
        int at = 0;
        for (Entity<?> entity : world.population().entities(kind)) {
            while (at < justMoved.length && Ids.of(justMoved[at]) < Ids.of(entity)) {
                at++;
            }
            double x = entity.x();
            double y = entity.y();
            double dx = 0;
            double dy = 0;
            // One that a rule has put elsewhere swept nothing, and a newcomer only what made up for its lateness.
            if (at < justMoved.length && Ids.of(justMoved[at]) == Ids.of(entity)) {
                Entity<?> was = justMoved[at++];
                if (was.x() == x && was.y() == y) {
                    dx = was.velocity().x() * dt;
                    dy = was.velocity().y() * dt;
                }
            } else {
                dx = entity.velocity().x() * entity.age();
                dy = entity.velocity().y() * entity.age();
            }
            double reach = entity.radius() + Math.abs(dx) + Math.abs(dy);
            boolean inland = x >= reach && y >= reach && x <= width - reach && y <= height - reach;
            if (near == null || !inland || !near.isClear(x, y, reach)) {
                Body.withImages(
                        entity,
                        kinematics.wraps(entity),
                        entity.radius(),
                        dx,
                        dy,
                        world.context().size(),
                        each);
            }
        }
    }
}
