/** The insides of a picture, for the painter. Not part of the API. */
@NullMarked
package dev.downbeat.world.picture.internal;

import org.jspecify.annotations.NullMarked;
