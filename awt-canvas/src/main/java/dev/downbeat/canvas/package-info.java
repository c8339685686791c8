/** The screen, keyboard and pointer, through AWT. */
@NullMarked
package dev.downbeat.canvas;

import org.jspecify.annotations.NullMarked;
