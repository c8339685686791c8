/** Methods that take the place of those that a browser lacks, or would get wrong. Not part of the API. */
@NullMarked
package dev.downbeat.web.patches;

import org.jspecify.annotations.NullMarked;
