/** What the games share: a best score, a fire button that repeats, and a glow. */
@NullMarked
package dev.downbeat.examples.common;

import org.jspecify.annotations.NullMarked;
