/**
 * Pieces that most games need, as immutable values that work with or without the engine.
 *
 * <p>Steering and jumping work in slices of 1/1,200 s. Tick rates that divide 1,200 agree to within rounding; at others, such
 * as 144, a landing can differ by under a millisecond.
 */
@NullMarked
package dev.downbeat.world.kit;

import org.jspecify.annotations.NullMarked;
