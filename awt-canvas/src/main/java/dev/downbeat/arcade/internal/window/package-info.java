/** Runs a game for a player: the display, the overlay, pausing and rewinding. */
@NullMarked
package dev.downbeat.arcade.internal.window;

import org.jspecify.annotations.NullMarked;
