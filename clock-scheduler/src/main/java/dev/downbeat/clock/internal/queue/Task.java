package dev.downbeat.clock.internal.queue;

import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;

/** An entry of the queue. */
final class Task implements Comparable<Task>, Disposable {
    final Slot slot;
    final Runnable work;
    final @Nullable Blame blame = Blame.current();
    long due;

    private final long order;
    private volatile boolean disposed;

    Task(Slot slot, long due, long order, Runnable work) {
        this.slot = slot;
        this.due = due;
        this.order = order;
        this.work = work;
    }

    @Override
    public int compareTo(Task other) {
        if (due != other.due) {
            return Long.compare(due, other.due);
        }
        int turns = slot.compareTurns(other.slot);
        return turns != 0 ? turns : Long.compare(order, other.order);
    }

    @Override
    public void dispose() {
        disposed = true;
    }

    @Override
    public boolean isDisposed() {
        return disposed;
    }
}
