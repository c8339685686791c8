package dev.downbeat.world.internal.collision;

import dev.downbeat.world.Entity;
import dev.downbeat.world.Kind;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.internal.snapshot.TickContext;
import org.jspecify.annotations.Nullable;

/** What the search for contacts must know of how entities move. */
public interface Kinematics {
    /** Tells whether an entity is now on both sides of an edge that it straddles. */
    boolean wraps(Entity<?> entity);

    /** How far an entity has glided in the last seconds before the tick; null if it is not gliding. */
    @Nullable
    Vec glided(Entity<?> entity, double seconds, TickContext context);

    boolean canWrap(Kind<?> kind);

    /** The seconds that pass for a kind in {@code dt} of game time. */
    double seconds(Kind<?> kind, double dt, double timeScale);
}
