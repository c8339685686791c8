/** What a bus does to its sound: echoes, reverberation and filters. Not part of the public API. */
@NullMarked
package dev.downbeat.music.internal.effects;

import org.jspecify.annotations.NullMarked;
