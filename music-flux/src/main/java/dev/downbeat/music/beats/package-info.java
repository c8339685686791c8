/** The beats of a recording: found by listening, read from a file, or set by hand. */
@NullMarked
package dev.downbeat.music.beats;

import org.jspecify.annotations.NullMarked;
