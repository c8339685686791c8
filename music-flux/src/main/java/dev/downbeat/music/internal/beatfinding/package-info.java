/** Listens to a recording for its beats. Not part of the public API. */
@NullMarked
package dev.downbeat.music.internal.beatfinding;

import org.jspecify.annotations.NullMarked;
