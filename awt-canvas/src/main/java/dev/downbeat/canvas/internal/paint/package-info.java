/** Turns drawings into pixels, with no display. Not part of the API. */
@NullMarked
package dev.downbeat.canvas.internal.paint;

import org.jspecify.annotations.NullMarked;
