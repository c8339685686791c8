package dev.downbeat.clock.internal.queue;

import java.util.concurrent.TimeUnit;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.Exceptions;
import reactor.core.scheduler.Scheduler;

/** Reactor's timers, on game time. */
public final class ClockWorker implements Scheduler.Worker {
    private static final long ONCE = -1;

    /** About 146 years: far enough to mean never, near enough not to overflow. */
    private static final long MAX_DELAY = Long.MAX_VALUE / 2;

    private final Timeline timeline;
    private volatile boolean disposed;

    public ClockWorker(Timeline timeline) {
        this.timeline = timeline;
    }

    /** The pre-roll is no part of the game, so a delay set during it counts from time 0. */
    public static long dueAfter(long delay, Timeline timeline) {
        return delay > 0 ? Math.max(0, timeline.now()) + Math.min(MAX_DELAY, delay) : timeline.now();
    }

    @Override
    public Disposable schedule(Runnable task) {
        return start(task, 0, ONCE);
    }

    @Override
    public Disposable schedule(Runnable task, long delay, TimeUnit unit) {
        return start(task, unit.toNanos(delay), ONCE);
    }

    @Override
    public Disposable schedulePeriodically(Runnable task, long initialDelay, long period, TimeUnit unit) {
        return start(task, unit.toNanos(initialDelay), Math.max(0, Math.min(MAX_DELAY, unit.toNanos(period))));
    }

    @Override
    public void dispose() {
        disposed = true;
    }

    @Override
    public boolean isDisposed() {
        return disposed || timeline.isClosed();
    }

    private Disposable start(Runnable task, long delay, long period) {
        if (isDisposed()) {
            throw Exceptions.failWithRejected();
        }
        Timer timer = new Timer(task, period);
        timeline.enter(
                () -> timer.arm(period == ONCE ? dueAfter(delay, timeline) : Math.max(0, dueAfter(delay, timeline))));
        return timer;
    }

    private final class Timer implements Disposable {
        private final Disposable.Swap queued = Disposables.swap();
        private final Runnable task;
        private final long period;

        Timer(Runnable task, long period) {
            this.task = task;
            this.period = period;
        }

        void arm(long due) {
            queued.replace(timeline.add(Slot.at(due, Turn.TIMER), timeline.nextOrder(), () -> fire(due)));
        }

        private void fire(long due) {
            if (!disposed) {
                task.run();
            }
            if (period == ONCE || disposed) {
                dispose();
            } else {
                arm(due + period);
            }
        }

        @Override
        public void dispose() {
            queued.dispose();
        }

        @Override
        public boolean isDisposed() {
            return queued.isDisposed() || ClockWorker.this.isDisposed();
        }
    }
}
