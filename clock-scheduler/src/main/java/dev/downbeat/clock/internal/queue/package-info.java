/** A clock's one ordered queue, and the streams that are fed from it. */
@NullMarked
package dev.downbeat.clock.internal.queue;

import org.jspecify.annotations.NullMarked;
