/** Turns audio files into samples. Not part of the public API. */
@NullMarked
package dev.downbeat.music.internal.decoding;

import org.jspecify.annotations.NullMarked;
