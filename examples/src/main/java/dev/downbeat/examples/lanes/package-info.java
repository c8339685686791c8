/** Lanes: a rhythm game on its own song, on a chart or on any record. */
@NullMarked
package dev.downbeat.examples.lanes;

import org.jspecify.annotations.NullMarked;
