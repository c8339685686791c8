/** Collision geometry and checksums. Not part of the API. */
@NullMarked
package dev.downbeat.world.internal;

import org.jspecify.annotations.NullMarked;
