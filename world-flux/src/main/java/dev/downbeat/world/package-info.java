/** Games: rules turn streams of events into a stream of immutable worlds. */
@NullMarked
package dev.downbeat.world;

import org.jspecify.annotations.NullMarked;
