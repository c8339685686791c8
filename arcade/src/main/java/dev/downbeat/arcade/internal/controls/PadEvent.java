package dev.downbeat.arcade.internal.controls;

import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.PadButton;
import java.time.Duration;

/** Something that happened on a gamepad. Pads are numbered from 1, and a new one takes the lowest free number. */
public sealed interface PadEvent extends Gesture {
    int pad();

    /** {@code age} is how long ago the system saw it. */
    record Pressed(int pad, PadButton button, boolean down, Duration age) implements PadEvent {}

    /** A stick moved. Its dead zone has been taken out. */
    record Tilted(int pad, boolean right, Vec tilt, Duration age) implements PadEvent {}

    /** The pad has gone, after events that let go of all it held. */
    record Lost(int pad) implements PadEvent {}
}
