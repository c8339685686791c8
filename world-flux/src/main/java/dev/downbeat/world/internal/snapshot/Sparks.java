package dev.downbeat.world.internal.snapshot;

import dev.downbeat.streams.Rng;
import dev.downbeat.world.Burst;
import dev.downbeat.world.geometry.Vec;

/**
 * Some of a burst's sparks, under way. Each one's path follows from the time alone, so a tick does no work for it.
 *
 * @param direction the middle of their spread, of length 1
 */
public record Sparks(Burst burst, Vec place, Vec direction, int count, long from, long until, Rng chance) {}
