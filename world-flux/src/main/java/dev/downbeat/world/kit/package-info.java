/** Pieces that most games need, as immutable values that work with or without the engine. */
@NullMarked
package dev.downbeat.world.kit;

import org.jspecify.annotations.NullMarked;
