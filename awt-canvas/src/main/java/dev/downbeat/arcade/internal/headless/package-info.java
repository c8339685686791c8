/** Runs a game with no window and no speaker, as fast as it will go. */
@NullMarked
package dev.downbeat.arcade.internal.headless;

import org.jspecify.annotations.NullMarked;
