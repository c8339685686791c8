/** TrueType and OpenType fonts. Not part of the API. */
@NullMarked
package dev.downbeat.canvas.internal.font;

import org.jspecify.annotations.NullMarked;
