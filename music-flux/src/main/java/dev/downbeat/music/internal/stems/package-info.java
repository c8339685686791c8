/** Plays a looped recording in time with the clock, at its own pitch. Not part of the public API. */
@NullMarked
package dev.downbeat.music.internal.stems;

import org.jspecify.annotations.NullMarked;
