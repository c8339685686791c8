package dev.downbeat.clock;

import java.time.Duration;

/**
 * Sets a clock's pace from outside, as the speaker does. A source only says how far the queue may run, so sources
 * differ in pace and never in result.
 */
@FunctionalInterface
public interface TimeSource {
    /**
     * Returns the game time up to which the clock may run. The clock asks on its own thread, several times a tick, and
     * also while it is paused; it first asks when it has run to its {@link ClockSettings#startAt start}.
     *
     * <p>The answer should advance about as fast as the system clock, stand still while the clock is paused, and never
     * pass {@link BeatClock#horizon()}. An answer that goes back is ignored.
     */
    Duration allowed(BeatClock clock);
}
