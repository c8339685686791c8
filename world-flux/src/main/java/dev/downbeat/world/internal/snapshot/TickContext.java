package dev.downbeat.world.internal.snapshot;

import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Tempo;
import dev.downbeat.world.geometry.Vec;
import java.time.Duration;

/**
 * What the engine gives a world, and no rule can change.
 *
 * @param now the clock's time, which is negative in the pre-roll
 * @param stamp when the event being applied was emitted
 * @param byInput whether that event came straight from the player
 */
public record TickContext(
        ClockSettings run, Tempo tempo, long tick, long now, HeldInput input, Vec size, long stamp, boolean byInput) {
    /** Nothing moves in the pre-roll, so the world stays at time 0. */
    public long time() {
        return Math.max(0, now);
    }

    public double dt() {
        return 1.0 / run.tickRate();
    }

    public Duration stampTime() {
        return Duration.ofNanos(stamp);
    }

    public TickContext at(long nanos) {
        return new TickContext(run, tempo, tick, nanos, input, size, nanos, false);
    }

    public TickContext causedAt(long newStamp, boolean newByInput) {
        return stamp == newStamp && byInput == newByInput
                ? this
                : new TickContext(run, tempo, tick, now, input, size, newStamp, newByInput);
    }
}
