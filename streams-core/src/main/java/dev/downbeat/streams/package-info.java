/** Exact fractions, patterns and seeded chance: the values that need no clock. */
@NullMarked
package dev.downbeat.streams;

import org.jspecify.annotations.NullMarked;
