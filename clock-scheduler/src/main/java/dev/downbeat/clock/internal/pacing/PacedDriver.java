package dev.downbeat.clock.internal.pacing;

import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.internal.queue.Blame;
import dev.downbeat.clock.internal.queue.Timeline;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/**
 * Runs the queue from one task that keeps re-arming itself on a Reactor worker. The pace is a time source's, or else the
 * worker's own clock: the system's, or Reactor's virtual one.
 */
public final class PacedDriver extends Driver {
    /** An outside source moves without telling, so it is read at least this often. */
    private static final long POLL_NANOS = 4_000_000;

    /** A source that is just short of the next task must not make the worker spin. */
    private static final long MIN_POLL_NANOS = 200_000;

    /** An idle clock keeps an alarm set, because StepVerifier saves up any time that passes with nothing scheduled. */
    private static final long IDLE_NANOS = TimeUnit.HOURS.toNanos(1);

    private final Scheduler scheduler;
    private final boolean ownsScheduler;
    private final Scheduler.Worker worker;
    private final AtomicBoolean wakePending = new AtomicBoolean(true);
    private final Disposable.Swap alarm = Disposables.swap();
    private final Consumer<Throwable> onFailure;
    private final Runnable onClose;
    private final long start;

    private @Nullable LongSupplier source;
    private volatile Reading reading;
    private boolean wasHeld;

    /** The game time at a moment of the worker's clock. */
    private record Reading(long game, long wall) {}

    /** With no scheduler given, it starts a thread of its own. */
    public PacedDriver(
            ClockSettings settings, @Nullable Scheduler given, Consumer<Throwable> onFailure, Runnable onClose) {
        super(settings);
        this.scheduler = given == null ? newScheduler() : given;
        this.ownsScheduler = given == null;
        this.worker = scheduler.createWorker();
        this.onFailure = onFailure;
        this.onClose = onClose;
        this.start = settings.startAt().toNanos();
        this.reading = new Reading(timeline.now(), Timeline.NEVER);
    }

    /** Composes the streams on the clock, runs the pre-roll at once, and then keeps pace. */
    public void start(@Nullable LongSupplier source, Runnable compose) {
        this.source = source;
        timeline.admit(timeline.now(), compose);
        schedule(0, () -> {
            runUntil(start);
            reading = new Reading(settled(), wallNanos());
            pump();
        });
    }

    @Override
    long wallNanos() {
        return scheduler.now(TimeUnit.NANOSECONDS);
    }

    @Override
    void wake() {
        if (!wakePending.getAndSet(true)) {
            schedule(0, this::pump);
        }
    }

    @Override
    public long timeOffClock() {
        Reading last = reading;
        if (isHeld() || last.wall() == Timeline.NEVER) {
            return settled();
        }
        long since = Math.min(wallNanos() - last.wall(), source == null ? Long.MAX_VALUE : 2 * POLL_NANOS);
        return Math.max(settled(), last.game() + since);
    }

    @Override
    public void close() {
        timeline.close(onClose);
        // Disposing a worker interrupts its running task, which may be writing a file: let that finish first.
        schedule(0, this::release);
    }

    /** Under StepVerifier every "new" scheduler is the one virtual scheduler, and disposing that ends virtual time. */
    private void release() {
        worker.dispose();
        if (!ownsScheduler) {
            return;
        }
        Scheduler another = newScheduler();
        if (another != scheduler) {
            another.dispose();
            scheduler.dispose();
        }
    }

    private static Scheduler newScheduler() {
        return Schedulers.newSingle(work -> {
            Thread thread = new Thread(work, "downbeat-clock");
            thread.setDaemon(true);
            return thread;
        });
    }

    private void pump() {
        wakePending.set(false);
        if (timeline.isClosed()) {
            return;
        }
        reading = read();
        if (!isHeld()) {
            admitVisitors(reading.game());
            runUntil(reading.game());
        }
        runNudges();
        wasHeld = isHeld();
        long wait = isHeld() || timeline.nextDue() == Timeline.NEVER
                ? IDLE_NANOS
                : timeline.nextDue() - reading.game() - (wallNanos() - reading.wall());
        if (source != null) {
            wait = Math.max(MIN_POLL_NANOS, Math.min(wait, POLL_NANOS));
        }
        alarm.update(schedule(wait, this::pump));
    }

    private Reading read() {
        if (source != null) {
            return new Reading(Math.max(reading.game(), source.getAsLong()), wallNanos());
        }
        long wall = wallNanos();
        if (wasHeld || isHeld()) {
            return new Reading(settled(), wall);
        }
        long game = reading.game() + wall - reading.wall();
        long due = timeline.nextDue();
        boolean stalled = due != Timeline.NEVER && game - due > LOOK_AHEAD.toNanos();
        return new Reading(stalled ? due : game, wall);
    }

    /** Returns a handle that only flags the work, since Reactor's own would interrupt it. */
    private Disposable schedule(long nanos, Runnable work) {
        Disposable cancelled = Disposables.single();
        Runnable guarded = () -> {
            try {
                if (!cancelled.isDisposed()) {
                    work.run();
                }
            } catch (Throwable failure) {
                onFailure.accept(failure);
            }
        };
        Blame.run(null, () -> {
            try {
                worker.schedule(guarded, Math.max(0, nanos), TimeUnit.NANOSECONDS);
            } catch (RejectedExecutionException gone) {
                if (!timeline.isClosed()) {
                    onFailure.accept(gone);
                }
            }
        });
        return cancelled;
    }
}
