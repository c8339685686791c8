/** Deep Cuts: a dungeon crawl in which the monsters are the rhythm section. */
@NullMarked
package dev.downbeat.examples.dungeon;

import org.jspecify.annotations.NullMarked;
