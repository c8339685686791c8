/** Downbeat beside its peers. See docs/performance.md. */
@NullMarked
package dev.downbeat.benchmarks;

import org.jspecify.annotations.NullMarked;
