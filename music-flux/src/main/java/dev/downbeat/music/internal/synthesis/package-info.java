/** Makes the samples of one note, from waves or a recording. Not part of the public API. */
@NullMarked
package dev.downbeat.music.internal.synthesis;

import org.jspecify.annotations.NullMarked;
