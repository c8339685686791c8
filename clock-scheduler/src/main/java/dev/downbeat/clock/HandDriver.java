package dev.downbeat.clock;

/** Runs the queue on the caller's thread, as far as it is told. */
final class HandDriver extends Driver {
    private final long start;

    HandDriver(ClockSettings settings) {
        super(settings);
        start = settings.startAt().toNanos();
    }

    void step(long nanos) {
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
    void nudge() {
        if (isPaused() && !timeline.isOnClock()) {
            step(0);
            super.nudge();
            runNudges();
        }
    }
}
