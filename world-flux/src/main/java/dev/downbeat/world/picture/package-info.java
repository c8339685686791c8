/** Drawing as data: pictures, colours and sprites. Nothing here touches a screen. */
@NullMarked
package dev.downbeat.world.picture;

import org.jspecify.annotations.NullMarked;
