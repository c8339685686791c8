/** Recording and the replay format, shared with the launcher. Not part of the API. */
@NullMarked
package dev.downbeat.world.replay.internal;

import org.jspecify.annotations.NullMarked;
