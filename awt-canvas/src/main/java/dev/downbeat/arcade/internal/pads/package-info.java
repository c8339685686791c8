/** Gamepads: SDL at one end, and the inputs of up to four players at the other. */
@NullMarked
package dev.downbeat.arcade.internal.pads;

import org.jspecify.annotations.NullMarked;
