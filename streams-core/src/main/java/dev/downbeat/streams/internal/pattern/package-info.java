/** The tree behind a pattern, and how each kind of node answers a query. */
@NullMarked
package dev.downbeat.streams.internal.pattern;

import org.jspecify.annotations.NullMarked;
