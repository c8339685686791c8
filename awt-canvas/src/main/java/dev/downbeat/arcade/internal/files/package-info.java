/** The subscribers that write a run to files, and the report of a run that failed. */
@NullMarked
package dev.downbeat.arcade.internal.files;

import org.jspecify.annotations.NullMarked;
