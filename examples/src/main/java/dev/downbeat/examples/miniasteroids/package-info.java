/** The smallest whole game. */
@NullMarked
package dev.downbeat.examples.miniasteroids;

import org.jspecify.annotations.NullMarked;
