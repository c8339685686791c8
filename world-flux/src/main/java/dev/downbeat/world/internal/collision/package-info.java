/** Finding the contacts between bodies that move. */
@NullMarked
package dev.downbeat.world.internal.collision;

import org.jspecify.annotations.NullMarked;
