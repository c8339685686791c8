/** Values that the clock's thread plans ahead, and the mixer follows. Not part of the public API. */
@NullMarked
package dev.downbeat.music.internal.automation;

import org.jspecify.annotations.NullMarked;
