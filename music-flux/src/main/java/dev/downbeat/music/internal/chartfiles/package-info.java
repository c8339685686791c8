/** Reads osu!mania, StepMania and MIDI files. No part of the API. */
@NullMarked
package dev.downbeat.music.internal.chartfiles;

import org.jspecify.annotations.NullMarked;
