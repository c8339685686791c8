/** Lanes: a rhythm game in four lanes, on its own song or on any record. */
@NullMarked
package dev.downbeat.examples.lanes;

import org.jspecify.annotations.NullMarked;
