/** What booking hands to mixing: a note, and all that decides how it sounds. Not part of the public API. */
@NullMarked
package dev.downbeat.music.internal.note;

import org.jspecify.annotations.NullMarked;
