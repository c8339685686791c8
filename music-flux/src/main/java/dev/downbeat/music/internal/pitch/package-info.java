/** Names of notes, chords and keys, as MIDI numbers. Not part of the public API. */
@NullMarked
package dev.downbeat.music.internal.pitch;

import org.jspecify.annotations.NullMarked;
