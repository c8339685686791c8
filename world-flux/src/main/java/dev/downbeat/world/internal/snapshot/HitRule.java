package dev.downbeat.world.internal.snapshot;

import java.time.Duration;

/**
 * How a hit finds its line. {@code world.heardAt} can steer a game, so a replay plays by the rule that it was recorded
 * with, which a run finds under this class in its subscriber's context.
 */
public enum HitRule {
    /** The grace is measured as heard. */
    HEARD,
    /** Replay format 1's: up to 50 ms of the latency is ignored. */
    FORMAT_1;

    private static final Duration IGNORED = Duration.ofMillis(50);

    Duration stamp(Duration asked, Duration latency) {
        return this == HEARD ? asked : asked.minus(latency.compareTo(IGNORED) < 0 ? latency : IGNORED);
    }
}
