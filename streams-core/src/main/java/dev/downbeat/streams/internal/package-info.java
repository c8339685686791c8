/** Plumbing shared by the Downbeat modules. Not part of the API. */
@NullMarked
package dev.downbeat.streams.internal;

import org.jspecify.annotations.NullMarked;
