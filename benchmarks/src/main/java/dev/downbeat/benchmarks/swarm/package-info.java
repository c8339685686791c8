/** One swarm of entities, written for each engine as its own docs advise. */
@NullMarked
package dev.downbeat.benchmarks.swarm;

import org.jspecify.annotations.NullMarked;
