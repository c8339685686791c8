/** The clock's queue, shared with the other Downbeat modules. Not part of the API. */
@NullMarked
package dev.downbeat.clock.internal;

import org.jspecify.annotations.NullMarked;
