package dev.downbeat.world;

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
record Setting(
        ClockSettings run, Tempo tempo, long tick, long now, InputState input, Vec size, long stamp, boolean byInput) {
    /** Nothing moves in the pre-roll, so the world stays at time 0. */
    long time() {
        return Math.max(0, now);
    }

    double dt() {
        return 1.0 / run.tickRate();
    }

    Duration stampTime() {
        return Duration.ofNanos(stamp);
    }

    Setting at(long nanos) {
        return new Setting(run, tempo, tick, nanos, input, size, nanos, false);
    }

    Setting causedAt(long newStamp, boolean newByInput) {
        return stamp == newStamp && byInput == newByInput
                ? this
                : new Setting(run, tempo, tick, now, input, size, newStamp, newByInput);
    }
}
