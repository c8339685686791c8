/** The running game: ticks, events, scenes and input, all on the thread of the clock. */
@NullMarked
package dev.downbeat.world.internal.running;

import org.jspecify.annotations.NullMarked;
