/** The geometry of walls that stand still: sweeping a body against them, and finding a way round them. */
@NullMarked
package dev.downbeat.world.internal.walls;

import org.jspecify.annotations.NullMarked;
