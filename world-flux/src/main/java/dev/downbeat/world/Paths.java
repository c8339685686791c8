package dev.downbeat.world;

import dev.downbeat.world.internal.BoxIndex;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The paths that a world's entities took on its tick.
 *
 * @param moved everyone just after moving, before any rule changed them
 * @param timeScale as it was while they moved
 */
record Paths(World<?> world, Population moved, double timeScale) {
    /** Gives each body of a kind, but may skip those that cannot touch anything in {@code near}. */
    void walk(Kind<?> kind, @Nullable BoxIndex near, Consumer<Body> each) {
        Entity<?>[] justMoved = moved.entities(kind);
        double dt = kind.scale(world.setting.dt(), timeScale);
        double width = world.size().x();
        double height = world.size().y();
        int at = 0;
        for (Entity<?> entity : world.population.entities(kind)) {
            while (at < justMoved.length && justMoved[at].key() < entity.key()) {
                at++;
            }
            double x = entity.x();
            double y = entity.y();
            double dx = 0;
            double dy = 0;
            // One that a rule has put elsewhere swept nothing, and a newcomer only what made up for its lateness.
            if (at < justMoved.length && justMoved[at].key() == entity.key()) {
                Entity<?> was = justMoved[at++];
                if (was.x() == x && was.y() == y) {
                    dx = was.vx() * dt;
                    dy = was.vy() * dt;
                }
            } else {
                dx = entity.vx() * entity.age();
                dy = entity.vy() * entity.age();
            }
            double reach = entity.radius() + Math.abs(dx) + Math.abs(dy);
            boolean inland = x >= reach && y >= reach && x <= width - reach && y <= height - reach;
            if (near == null || !inland || !near.isClear(x, y, reach)) {
                Body.withImages(entity, entity.radius(), dx, dy, world.size(), each);
            }
        }
    }
}
