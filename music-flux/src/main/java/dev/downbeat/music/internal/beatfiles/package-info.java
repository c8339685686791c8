/** Reads lists of beats, and the tempo maps of MIDI files. Not part of the public API. */
@NullMarked
package dev.downbeat.music.internal.beatfiles;

import org.jspecify.annotations.NullMarked;
