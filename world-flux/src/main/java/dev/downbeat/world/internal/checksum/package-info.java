/** Checksums of worlds. */
@NullMarked
package dev.downbeat.world.internal.checksum;

import org.jspecify.annotations.NullMarked;
