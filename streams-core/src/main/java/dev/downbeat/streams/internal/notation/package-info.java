/** Reading mini-notation and dice rolls. */
@NullMarked
package dev.downbeat.streams.internal.notation;

import org.jspecify.annotations.NullMarked;
