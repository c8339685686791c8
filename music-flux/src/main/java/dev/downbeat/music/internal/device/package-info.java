/** Keeps a sound device fed, and keeps a clock to what is being heard from it. No part of the API. */
@NullMarked
package dev.downbeat.music.internal.device;

import org.jspecify.annotations.NullMarked;
