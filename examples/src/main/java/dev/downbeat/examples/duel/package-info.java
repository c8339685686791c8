/** A rhythm boss fight, in which each boss is a piece of music. */
@NullMarked
package dev.downbeat.examples.duel;

import org.jspecify.annotations.NullMarked;
