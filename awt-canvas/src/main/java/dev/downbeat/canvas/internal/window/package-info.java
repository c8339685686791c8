/** The launcher's window. Not part of the API. */
@NullMarked
package dev.downbeat.canvas.internal.window;

import org.jspecify.annotations.NullMarked;
