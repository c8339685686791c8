/** Musical time: the beat clock, tempo maps, grids, and the streams and operators that run on them. */
@NullMarked
package dev.downbeat.clock;

import org.jspecify.annotations.NullMarked;
