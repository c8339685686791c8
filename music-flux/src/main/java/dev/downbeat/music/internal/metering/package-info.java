/** Measures the sound for drawing code. Not part of the public API. */
@NullMarked
package dev.downbeat.music.internal.metering;

import org.jspecify.annotations.NullMarked;
