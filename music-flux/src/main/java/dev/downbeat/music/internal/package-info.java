/** The units and ranges that all the machinery shares. Not part of the public API. */
@NullMarked
package dev.downbeat.music.internal;

import org.jspecify.annotations.NullMarked;
