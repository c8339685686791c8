/** The launcher's window, and the names of keys. Not part of the API. */
@NullMarked
package dev.downbeat.canvas.internal;

import org.jspecify.annotations.NullMarked;
