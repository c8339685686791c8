/** A world's entities, as flat arrays with persistent changes. */
@NullMarked
package dev.downbeat.world.internal.storage;

import org.jspecify.annotations.NullMarked;
