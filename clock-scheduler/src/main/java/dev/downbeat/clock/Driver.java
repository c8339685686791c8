package dev.downbeat.clock;

import dev.downbeat.clock.internal.Timeline;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/** Lets a clock's queue run: holds the pause, and takes in work from other threads. */
abstract class Driver {
    final Timeline timeline;

    private final ConcurrentLinkedQueue<Visitor> visitors = new ConcurrentLinkedQueue<>();
    private final AtomicInteger nudges = new AtomicInteger();
    private volatile boolean pauseAsked;
    private volatile boolean held;
    private volatile long settled;

    /** Work from another thread, and when it knocked by {@link #wallNanos}. */
    private record Visitor(long arrived, Runnable work) {}

    Driver(ClockSettings settings) {
        long beginning = -BeatClock.LOOK_AHEAD.plus(settings.latency()).toNanos();
        settled = beginning;
        timeline = new Timeline(settings.tempo(), settings.tickRate(), beginning, work -> {
            visitors.add(new Visitor(wallNanos(), work));
            wake();
        });
    }

    abstract long wallNanos();

    abstract void wake();

    /** Game time as another thread sees it. */
    long timeOffClock() {
        return settled;
    }

    void close() {
        timeline.close();
    }

    /** The time up to which every task has run. */
    final long settled() {
        return settled;
    }

    final void pause() {
        pauseAsked = true;
        timeline.enter(this::holdIfAsked);
    }

    final void resume() {
        pauseAsked = false;
        holdIfAsked();
        wake();
    }

    void nudge() {
        nudges.incrementAndGet();
        wake();
    }

    final boolean isPaused() {
        return pauseAsked;
    }

    final boolean isHeld() {
        return held;
    }

    /** Stamps each visitor with the game time of its arrival, given that game time is {@code source} now. */
    final void admitVisitors(long source) {
        long stamp = Long.MIN_VALUE;
        for (Visitor visitor = visitors.poll(); visitor != null; visitor = visitors.poll()) {
            stamp = Math.max(stamp, source - Math.max(0, wallNanos() - visitor.arrived()));
            timeline.admit(stamp, visitor.work());
        }
    }

    final void runUntil(long limit) {
        boolean reached = timeline.runUntil(limit, this::isHeld);
        settled = Math.max(settled, reached ? limit : timeline.now());
    }

    final void runNudges() {
        for (int left = nudges.getAndSet(0); left > 0 && held; left--) {
            long tick = timeline.tickTime(timeline.tickAt(timeline.now()) + 1);
            timeline.runUntil(tick, () -> false);
            timeline.skipTo(tick);
            settled = Math.max(settled, tick);
        }
    }

    private synchronized void holdIfAsked() {
        held = pauseAsked;
    }
}
