/** Reads MIDI files, and what each channel plays. Not part of the public API. */
@NullMarked
package dev.downbeat.music.internal.midi;

import org.jspecify.annotations.NullMarked;
