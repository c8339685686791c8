package dev.downbeat.music.internal.device;

import dev.downbeat.music.internal.Frames;
import java.time.Duration;

/** Watches how a device is served. It asks for a larger buffer after a gap, and works out where the next run starts. */
public final class Tuner {
    /** No buffer would have bridged a longer wait, as when a laptop sleeps, so it says nothing about this one. */
    private static final long HOPELESS_NANOS = Buffering.MOST.latency().toNanos();

    /** A gap is certain within this long of the wait that caused it. */
    private static final long AFTERMATH_NANOS = 1_000_000_000;

    /** A young JVM is at its worst. Gaps and near misses then say little about the rest of the run. */
    private static final long SETTLING_NANOS = 4_000_000_000L;

    private static final Duration FAIR_TRIAL = Duration.ofSeconds(10);
    private static final Duration PROBATION = Duration.ofMinutes(10);

    /** The mixer's 3 ms, and as much again to spare. */
    private static final Duration MARGIN = Duration.ofMillis(6);

    private final boolean adapts;
    private final Tuning known;
    private final Buffering first;
    private volatile Buffering wanted;

    private boolean ranDry;
    private long played;
    private long excusedUntil;
    private long longestWait;
    private long leastLead = Long.MAX_VALUE;

    private Tuner(boolean adapts, Tuning known, Buffering first) {
        this.adapts = adapts;
        this.known = known;
        this.first = first;
        wanted = first;
    }

    public static Tuner fixed() {
        return new Tuner(false, new Tuning(Buffering.FIXED.latency(), Duration.ZERO), Buffering.FIXED);
    }

    public static Tuner startingFrom(Tuning known) {
        return new Tuner(true, known, Buffering.atLeast(known.latency()));
    }

    /** What the run began with, and so what its clocks' latency allows for. */
    Buffering first() {
        return first;
    }

    Buffering wanted() {
        return wanted;
    }

    /**
     * Notes that the device's position has moved.
     *
     * @param waitNanos how long that took, whether the device or its thread was slow
     * @param leadFrames what the device holds beyond its buffer
     */
    synchronized void moved(long waitNanos, long leadFrames) {
        if (waitNanos > HOPELESS_NANOS) {
            excusedUntil = played + AFTERMATH_NANOS;
            return;
        }
        played += waitNanos;
        leastLead = Math.min(leastLead, leadFrames);
        if (played > SETTLING_NANOS) {
            longestWait = Math.max(longestWait, waitNanos);
        }
    }

    synchronized void ranDry(Buffering tried) {
        if (adapts && played >= Math.max(SETTLING_NANOS, excusedUntil) && tried.equals(wanted)) {
            ranDry = true;
            wanted = tried.larger();
        }
    }

    /** What the next run should start from. */
    public synchronized Tuning learnt() {
        if (ranDry) {
            return new Tuning(wanted.latency(), PROBATION);
        }
        Duration trial = Duration.ofNanos(played - SETTLING_NANOS);
        if (trial.compareTo(FAIR_TRIAL) < 0) {
            return known;
        }
        Duration probation = max(Duration.ZERO, known.probation().minusSeconds(trial.toSeconds()));
        // To the nearest step of the ladder's 10 ms: a lead of 30.2 ms must not cost a whole step more.
        Duration lead = Duration.ofMillis(Math.round((double) Frames.nanosOf((double) leastLead) / 1e7) * 10);
        Duration enough = lead.plusNanos(longestWait).plus(MARGIN);
        Duration latency = probation.isZero() && enough.compareTo(first.latency()) < 0 ? enough : first.latency();
        return new Tuning(
                Buffering.atLeast(max(latency, lead.plus(Buffering.LEAST.latency())))
                        .latency(),
                probation);
    }

    private static Duration max(Duration a, Duration b) {
        return a.compareTo(b) > 0 ? a : b;
    }
}
