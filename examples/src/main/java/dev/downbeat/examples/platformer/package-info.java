/** High Notes: a platform game whose machines run on patterns, and whose music is collected. */
@NullMarked
package dev.downbeat.examples.platformer;

import org.jspecify.annotations.NullMarked;
