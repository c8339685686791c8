package dev.downbeat.web.page;

import java.util.concurrent.TimeUnit;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.Exceptions;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/** Every one of Reactor's schedulers, and each of their workers, is a share of the page's one thread. */
public final class PageScheduler implements Scheduler, Scheduler.Worker {
    private boolean disposed;

    @Override
    public Disposable schedule(Runnable task) {
        return schedule(task, 0, TimeUnit.NANOSECONDS);
    }

    @Override
    public Disposable schedule(Runnable task, long delay, TimeUnit unit) {
        return schedulePeriodically(task, delay, -1, unit);
    }

    @Override
    public Disposable schedulePeriodically(Runnable task, long delay, long period, TimeUnit unit) {
        if (disposed) {
            throw Exceptions.failWithRejected();
        }
        Disposable handle = Disposables.single();
        repeat(Schedulers.onSchedule(task), unit.toNanos(delay), unit.toNanos(period), handle);
        return handle;
    }

    @Override
    public long now(TimeUnit unit) {
        return unit == TimeUnit.NANOSECONDS ? Timers.now() : Scheduler.super.now(unit);
    }

    @Override
    public Worker createWorker() {
        return new PageScheduler();
    }

    @Override
    public void dispose() {
        disposed = true;
    }

    @Override
    public boolean isDisposed() {
        return disposed;
    }

    private void repeat(Runnable task, long delay, long period, Disposable handle) {
        Timers.after(delay, () -> {
            if (!disposed && !handle.isDisposed()) {
                task.run();
                if (period >= 0) {
                    repeat(task, period, period, handle);
                }
            }
        });
    }
}
