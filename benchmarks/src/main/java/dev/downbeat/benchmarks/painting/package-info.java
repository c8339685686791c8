/** Whole frames of games and maps, off the screen and on it. */
@NullMarked
package dev.downbeat.benchmarks.painting;

import org.jspecify.annotations.NullMarked;
