package dev.downbeat.arcade.internal.state;

import dev.downbeat.arcade.internal.run.Run;
import dev.downbeat.world.input.Input;
import java.time.Duration;
import java.util.function.UnaryOperator;

/** What a change asks of the world outside, once. */
public sealed interface Effect {
    record ToGame(Input input) implements Effect {}

    record ToInterlude(Input input) implements Effect {}

    /** A line for standard error. */
    record Said(String line) implements Effect {}

    /** A change to the stored settings, which lack what the command line overrides. */
    record Remember(UnaryOperator<Choices> change) implements Effect {}

    /** The latency that the player has chosen. */
    record Measured(Duration latency) implements Effect {}

    /** Code that is being edited could not draw. */
    record Undrawn(Run<?> run, Throwable failure) implements Effect {}

    enum Command implements Effect {
        STEP,
        TOGGLE_LOOP
    }
}
