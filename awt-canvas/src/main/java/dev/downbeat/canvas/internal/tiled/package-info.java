/** Reads, draws and measures maps from the Tiled editor. Not part of the API. */
@NullMarked
package dev.downbeat.canvas.internal.tiled;

import org.jspecify.annotations.NullMarked;
