package dev.downbeat.music.internal.device;

import java.time.Duration;

/**
 * What is known of a machine's sound.
 *
 * @param latency the least that it is thought to hold
 * @param probation how much longer it must play without a gap before a lower latency is tried
 */
public record Tuning(Duration latency, Duration probation) {
    /** Where this machine starts. */
    public static Tuning safe() {
        return safeFor(DeviceThread.WINDOWS);
    }

    /** DirectSound holds about 30 ms beyond its buffer, and Windows' timer may be coarse. */
    public static Tuning safeFor(boolean windows) {
        return new Tuning(Duration.ofMillis(windows ? 100 : 50), Duration.ZERO);
    }
}
