/** Reads the files and resources that art comes in. Not part of the API. */
@NullMarked
package dev.downbeat.canvas.internal.assets;

import org.jspecify.annotations.NullMarked;
