/** The two halves of a tempo map: positions against time, and against bars. */
@NullMarked
package dev.downbeat.clock.internal.tempo;

import org.jspecify.annotations.NullMarked;
