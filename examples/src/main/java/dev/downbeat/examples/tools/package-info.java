/** The commands of the launcher that are not games. */
@NullMarked
package dev.downbeat.examples.tools;

import org.jspecify.annotations.NullMarked;
