/** Where notes end up: the speaker, a WAV file, or a list for a test to read. */
@NullMarked
package dev.downbeat.music.output;

import org.jspecify.annotations.NullMarked;
