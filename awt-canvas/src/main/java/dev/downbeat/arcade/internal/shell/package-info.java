/** The player's shell: the pause menu and its pages, the count-in, and the settings that they change. */
@NullMarked
package dev.downbeat.arcade.internal.shell;

import org.jspecify.annotations.NullMarked;
