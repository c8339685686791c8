/** Reads SoundFont 2 banks, and works their instruments. Not part of the public API. */
@NullMarked
package dev.downbeat.music.internal.soundfont;

import org.jspecify.annotations.NullMarked;
