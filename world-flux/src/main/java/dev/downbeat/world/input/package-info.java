/** What the player does, as data. */
@NullMarked
package dev.downbeat.world.input;

import org.jspecify.annotations.NullMarked;
