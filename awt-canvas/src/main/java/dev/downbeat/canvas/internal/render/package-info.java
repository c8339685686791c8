/** Paints a canvas once for each refresh of its screen. Not part of the API. */
@NullMarked
package dev.downbeat.canvas.internal.render;

import org.jspecify.annotations.NullMarked;
