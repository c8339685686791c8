/** A score as it is written: its layers, sections and sounds, and their checks. Not part of the public API. */
@NullMarked
package dev.downbeat.music.internal.score;

import org.jspecify.annotations.NullMarked;
