/** Charts: the notes of a song for a player to hit, read from a file or made from its sound. */
@NullMarked
package dev.downbeat.music.chart;

import org.jspecify.annotations.NullMarked;
