package dev.downbeat.clock.internal.pacing;

import dev.downbeat.clock.ClockSettings;

/** Runs the queue on the caller's thread, as far as it is told. */
public final class HandDriver extends Driver {
    private final long start;

    public HandDriver(ClockSettings settings) {
        super(settings);
        start = settings.startAt().toNanos();
    }

    @Override
    public void step(long nanos) {
        if (timeline.isOnClock()) {
            throw new IllegalStateException("a clock cannot be stepped from one of its own tasks");
        }
        long target = Math.max(start, timeline.now()) + nanos;
        admitVisitors(timeline.now());
        runUntil(target);
        if (!isHeld()) {
            timeline.skipTo(settled());
        }
    }

    @Override
    long wallNanos() {
        return 0;
    }

    @Override
    void wake() {}

    @Override
    public void nudge() {
        if (isPaused() && !timeline.isOnClock()) {
            step(0);
            super.nudge();
            runNudges();
        }
    }
}
