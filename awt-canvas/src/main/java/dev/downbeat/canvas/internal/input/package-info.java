/** Turns keys and the pointer into inputs. Not part of the API. */
@NullMarked
package dev.downbeat.canvas.internal.input;

import org.jspecify.annotations.NullMarked;
