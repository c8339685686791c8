package dev.downbeat.world;

import dev.downbeat.world.geometry.Vec;
import java.time.Duration;

/**
 * An entity reaching a wall.
 *
 * @param entity as it is now, but where it touched the wall, and with the velocity that brought it there
 * @param normal the unit vector out of the wall
 * @param time the game time of impact, within the tick
 * @param <D> its kind's data
 */
public record Bump<D>(Entity<D> entity, Vec normal, Duration time) {}
