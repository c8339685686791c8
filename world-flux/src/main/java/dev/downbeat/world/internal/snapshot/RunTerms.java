package dev.downbeat.world.internal.snapshot;

import dev.downbeat.clock.ClockSettings;
import java.util.function.UnaryOperator;

/**
 * What is fixed for a whole run.
 *
 * @param stateSum gives what stands for the state in a checksum
 */
public record RunTerms(ClockSettings clock, HitRule hitRule, UnaryOperator<Object> stateSum) {}
