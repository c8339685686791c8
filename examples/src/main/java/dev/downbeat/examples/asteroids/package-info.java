/** Asteroids: the ship answers at once, while rocks, saucers and music keep to the beat. Start at {@code Asteroids}. */
@NullMarked
package dev.downbeat.examples.asteroids;

import org.jspecify.annotations.NullMarked;
