/** Signal processing behind the voices and the mixer. Not part of the public API. */
@NullMarked
package dev.downbeat.music.internal;

import org.jspecify.annotations.NullMarked;
