/** Stored runs, and playtests that find and shrink failures. */
@NullMarked
package dev.downbeat.world.replay;

import org.jspecify.annotations.NullMarked;
