/** Scores: music that follows a game's state, as a stream of notes. */
@NullMarked
package dev.downbeat.music;

import org.jspecify.annotations.NullMarked;
