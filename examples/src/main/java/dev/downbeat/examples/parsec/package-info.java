/** Parsec: a tribute to the TI-99/4A side-scroller, in which every wave brings its own music. Start at {@code Parsec}. */
@NullMarked
package dev.downbeat.examples.parsec;

import org.jspecify.annotations.NullMarked;
