/** What a world is made of. */
@NullMarked
package dev.downbeat.world.internal.snapshot;

import org.jspecify.annotations.NullMarked;
