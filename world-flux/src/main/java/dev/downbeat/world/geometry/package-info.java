/** Points, boxes and hitboxes. X grows to the right, y downward, and angles clockwise in radians. */
@NullMarked
package dev.downbeat.world.geometry;

import org.jspecify.annotations.NullMarked;
