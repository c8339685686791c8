/** Plays a score against the clock, which makes notes with exact times. Not part of the public API. */
@NullMarked
package dev.downbeat.music.internal.booking;

import org.jspecify.annotations.NullMarked;
