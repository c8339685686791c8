/** Adds sounding notes up into stereo samples. Not part of the public API. */
@NullMarked
package dev.downbeat.music.internal.mixing;

import org.jspecify.annotations.NullMarked;
