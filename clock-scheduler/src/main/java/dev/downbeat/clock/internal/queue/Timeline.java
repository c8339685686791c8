package dev.downbeat.clock.internal.queue;

import dev.downbeat.clock.Tempo;
import java.util.ArrayList;
import java.util.PriorityQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;

/** A clock's one ordered queue. Only {@link #enter} and the plain readers may be called from off the clock. */
public final class Timeline {
    public static final long NEVER = Long.MAX_VALUE;

    private static final int MAX_TASKS_IN_AN_INSTANT = 1_000_000;
    private static final int FIRST_SWEEP = 1024;
    private static final Slot START = Slot.at(0, Turn.START);
    private static final Slot OUTSIDE = Slot.at(0, Turn.OUTSIDE);

    private final PriorityQueue<Task> queue = new PriorityQueue<>();
    private final ObjLongConsumer<Runnable> doorbell;
    private final Endings endings = new Endings();
    private final ConcurrentLinkedQueue<Runnable> chores = new ConcurrentLinkedQueue<>();
    private final ReentrantLock running = new ReentrantLock();
    private final int tickRate;
    private final long beginning;

    private volatile Tempo tempo;
    private volatile long now;
    private volatile boolean closed;
    private @Nullable Thread runner;
    private volatile Blame.@Nullable Current runnersBlame;
    private Slot latestTurn = START;
    private long orders;
    private int sweepAt = FIRST_SWEEP;
    private int tasksThisInstant;

    /** Work from other threads goes to {@code doorbell}, whose keeper brings it back through {@link #admit}. */
    public Timeline(Tempo tempo, int tickRate, long beginning, ObjLongConsumer<Runnable> doorbell) {
        this.tempo = tempo;
        this.tickRate = tickRate;
        this.beginning = beginning;
        this.now = beginning;
        this.doorbell = doorbell;
    }

    /** Returns the queue behind a clock. */
    public static Timeline of(TimelineHolder clock) {
        return clock.timeline;
    }

    public static long tickTime(long index, int rate) {
        return Math.floorDiv(index * 1_000_000_000L + rate / 2, rate);
    }

    /** Returns the last tick at or before a time. */
    public long tickAt(long nanos) {
        long index = Math.floorDiv(nanos * tickRate, 1_000_000_000L);
        return tickTime(index + 1) <= nanos ? index + 1 : index;
    }

    public long tickTime(long index) {
        return tickTime(index, tickRate);
    }

    public long now() {
        return now;
    }

    public Tempo tempo() {
        return tempo;
    }

    /** A thread sees itself here only if it wrote the field, so the read needs no lock. */
    public boolean isOnClock() {
        return runner == Thread.currentThread();
    }

    /** Runs work now if this is the clock's thread, and else as soon as the clock can. */
    public void enter(Runnable work) {
        enter(work, 0);
    }

    /** Like {@link #enter(Runnable)}, for work that another thread should have brought {@code lateNanos} ago. */
    public void enter(Runnable work, long lateNanos) {
        if (isOnClock()) {
            work.run();
        } else {
            doorbell.accept(work, lateNanos);
        }
    }

    /** Queues work that came from another thread at {@code nanos}. */
    public void admit(long nanos, Runnable work) {
        long due = Math.max(nanos, now);
        add(Slot.at(due, due == beginning ? Turn.START : Turn.OUTSIDE), nextOrder(), work);
    }

    /** Tasks in one turn run by this number; a stream keeps one for all its tasks. */
    public long nextOrder() {
        return orders++;
    }

    public Disposable add(Slot slot, long order, Runnable work) {
        if (queue.size() > sweepAt) {
            // Cancelled waits would otherwise stay until they are due, which may be never.
            queue.removeIf(Task::isDisposed);
            sweepAt = 2 * queue.size() + FIRST_SWEEP;
        }
        Task task = new Task(slot, Math.max(now, slot.due(tempo)), order, work);
        queue.add(task);
        return task;
    }

    /** Tells whether a slot is later than now, or now with its turn still to come. */
    public boolean isToCome(Slot slot) {
        long due = slot.due(tempo);
        return due > now || (due == now && slot.compareTurns(latestTurn) > 0);
    }

    public void retime(Tempo changed) {
        tempo = changed;
        ArrayList<Task> tasks = new ArrayList<>(queue);
        queue.clear();
        for (Task task : tasks) {
            task.due = Math.max(now, task.slot.due(changed));
            queue.add(task);
        }
    }

    public long nextDue() {
        while (!queue.isEmpty() && queue.peek().isDisposed()) {
            queue.remove();
        }
        return queue.isEmpty() ? NEVER : queue.element().due;
    }

    /** Runs the tasks due up to and at {@code limit}, unless {@code held} stops it first. Tells whether it got there. */
    public boolean runUntil(long limit, BooleanSupplier held) {
        running.lock();
        runner = Thread.currentThread();
        runnersBlame = Blame.ofThisThread();
        try {
            while (!closed && !held.getAsBoolean()) {
                if (nextDue() > limit) {
                    return true;
                }
                run(queue.remove());
                doChores();
            }
            return false;
        } finally {
            runner = null;
            running.unlock();
            doChoresIfIdle();
        }
    }

    /** Moves to a time up to which everything has run. */
    public void skipTo(long nanos) {
        now = Math.max(now, nanos);
        latestTurn = OUTSIDE;
    }

    /** Stops the queue for good: first the games on it, then {@code between}, then its streams. */
    public void close(Runnable between) {
        closed = true;
        Consumer<Runnable> soon = isOnClock() ? Runnable::run : this::betweenTasks;
        soon.accept(endings::stopGames);
        between.run();
        soon.accept(endings::completeStreams);
    }

    public Endings endings() {
        return endings;
    }

    /**
     * Does some tidying up while no task runs: after the current one, or at once on this thread if there is none. Unlike
     * {@link #enter}, it does not wait for a clock that is paused or stepped by hand. It must not touch the queue.
     */
    public void betweenTasks(Runnable chore) {
        chores.add(chore);
        doChoresIfIdle();
    }

    /** Names the game's code that the clock is inside, if any. It is for another thread, to report code that hangs. */
    public @Nullable String runningCode() {
        Blame.Current current = runnersBlame;
        Supplier<String> culprit = current == null ? null : current.culprit;
        return culprit == null ? null : culprit.get();
    }

    public boolean isClosed() {
        return closed;
    }

    private void doChoresIfIdle() {
        while (!chores.isEmpty() && !running.isHeldByCurrentThread() && running.tryLock()) {
            try {
                doChores();
            } finally {
                running.unlock();
            }
        }
    }

    private void doChores() {
        for (Runnable chore = chores.poll(); chore != null; chore = chores.poll()) {
            Blame.run(null, chore);
        }
    }

    private void run(Task task) {
        if (task.due > now) {
            now = task.due;
            latestTurn = task.slot;
            tasksThisInstant = 0;
        } else if (task.slot.compareTurns(latestTurn) > 0) {
            latestTurn = task.slot;
        }
        Blame.run(task.blame, ++tasksThisInstant > MAX_TASKS_IN_AN_INSTANT ? Timeline::standsStill : task.work);
    }

    private static void standsStill() {
        throw new IllegalStateException(
                "more than " + MAX_TASKS_IN_AN_INSTANT + " tasks ran in one instant; something repeats with no delay");
    }
}
