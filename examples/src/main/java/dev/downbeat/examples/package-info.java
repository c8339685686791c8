/** The example games and the tools behind {@code ./play}. */
@NullMarked
package dev.downbeat.examples;

import org.jspecify.annotations.NullMarked;
