/** What lets the queue run: a hand, the system clock or a time source. */
@NullMarked
package dev.downbeat.clock.internal.pacing;

import org.jspecify.annotations.NullMarked;
