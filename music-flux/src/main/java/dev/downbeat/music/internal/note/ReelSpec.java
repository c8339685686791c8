package dev.downbeat.music.internal.note;

import dev.downbeat.music.internal.automation.Ramp;

/** Where a reel lies, in nanoseconds of its own clock. Its end is planned on the clock's thread while it sounds. */
public final class ReelSpec {
    private static final long FADE_NANOS = 5_000_000;

    private final long from;
    private final long shift;
    private final Ramp gate;
    private volatile long until = Long.MAX_VALUE;

    public ReelSpec(long from, long shift) {
        this.from = from;
        this.shift = shift;
        this.gate = new Ramp(0, 1, from - FADE_NANOS, from, false);
    }

    public long from() {
        return from;
    }

    public long until() {
        return until;
    }

    /** What is added to its own time to give the time at which it is heard. */
    public long shift() {
        return shift;
    }

    /** The level of its recordings. */
    public Ramp gate() {
        return gate;
    }

    public void endAt(long nanos) {
        if (until == Long.MAX_VALUE) {
            gate.then(new Ramp(1, 0, nanos - FADE_NANOS, nanos, false));
            until = nanos;
        }
    }
}
