/** What the games share: their phases, and the cards shown before and after play. */
@NullMarked
package dev.downbeat.examples.common;

import org.jspecify.annotations.NullMarked;
