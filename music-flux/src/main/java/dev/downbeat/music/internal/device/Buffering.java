package dev.downbeat.music.internal.device;

import dev.downbeat.music.Mixer;
import dev.downbeat.music.internal.Frames;
import io.vavr.collection.Array;
import java.time.Duration;

/**
 * How much sound a device is asked to hold, and the latency that this needs.
 *
 * @param frames the size of the device's buffer
 */
public record Buffering(Duration latency, int frames) {
    /** For a speaker that never changes: the buffer's 43 ms, the mixer's 3, and room for a tick that runs late. */
    static final Buffering FIXED = new Buffering(Duration.ofMillis(60), 2048);

    /** Less than a hit's 30 ms of grace puts no more hits on their line. More than 150 ms outruns what is booked. */
    private static final Array<Buffering> LADDER =
            Array.of(30, 40, 50, 60, 80, 100, 120, 150).map(Buffering::filling);

    static final Buffering LEAST = LADDER.head();
    static final Buffering MOST = LADDER.last();

    /** The first step of the ladder with this much latency, or else the last. */
    static Buffering atLeast(Duration latency) {
        return LADDER.find(step -> step.latency.compareTo(latency) >= 0).getOrElse(MOST);
    }

    Buffering larger() {
        return atLeast(latency.plusMillis(1));
    }

    /** Leaves no room for a late tick, which borrows from the buffer. */
    private static Buffering filling(int millis) {
        Duration latency = Duration.ofMillis(millis);
        int frames = (int) Frames.of(latency) - Mixer.LEAD_FRAMES;
        return new Buffering(latency, frames - frames % LiveMix.STEP_FRAMES);
    }
}
