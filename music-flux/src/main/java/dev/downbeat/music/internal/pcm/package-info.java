/** Turns what a mixer renders into 16-bit samples, for a device or a WAV file. No part of the API. */
@NullMarked
package dev.downbeat.music.internal.pcm;

import org.jspecify.annotations.NullMarked;
