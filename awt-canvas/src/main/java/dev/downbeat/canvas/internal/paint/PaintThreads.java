package dev.downbeat.canvas.internal.paint;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Shares the bands of one frame between the calling thread and a few others. Whoever is free takes the next. */
final class PaintThreads {
    /** Memory is the limit beyond four threads. Where there are more than two cores, one is left for game and sound. */
    static final int MOST = mostFor(Runtime.getRuntime().availableProcessors());

    /** The last band is usually done sooner than a thread could go to sleep and be woken. */
    private static final long SPIN_NANOS = 100_000;

    private final int count;
    private final ObjIntConsumer<Band> painting;
    private final AtomicInteger taken = new AtomicInteger();
    private final AtomicInteger finished = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private final CompletableFuture<Boolean> done = new CompletableFuture<>();

    /** Made when first needed, which on one core is never. */
    private static final class Helpers {
        @SuppressWarnings("ThreadPriorityCheck") // Where priorities count, the sound must come first.
        private static final Executor POOL = Executors.newCachedThreadPool(task -> {
            Thread thread = new Thread(task, "downbeat-paint");
            thread.setDaemon(true);
            thread.setPriority(Thread.MIN_PRIORITY);
            return thread;
        });

        static void start(Runnable work) {
            POOL.execute(work);
        }
    }

    private PaintThreads(int count, ObjIntConsumer<Band> painting) {
        this.count = count;
        this.painting = painting;
    }

    /** Paints the bands numbered below {@code count}, with one thread for each of some {@link Band}s to work in. */
    static void paint(Band[] workspaces, int count, ObjIntConsumer<Band> painting) {
        PaintThreads frame = new PaintThreads(count, painting);
        for (int i = 1; i < workspaces.length; i++) {
            Band workspace = workspaces[i];
            Helpers.start(() -> frame.work(workspace));
        }
        frame.work(workspaces[0]);
        for (long start = System.nanoTime(); !frame.done.isDone() && System.nanoTime() - start < SPIN_NANOS; ) {
            Thread.onSpinWait();
        }
        frame.done.join();
        Throwable failure = frame.failure.get();
        if (failure != null) {
            throw new CompletionException("painting failed", failure);
        }
    }

    private static int mostFor(int cores) {
        return Math.min(4, cores > 2 ? cores - 1 : cores);
    }

    /** A thread that wakes too late finds nothing left, so the frame never waits for one to start. */
    private void work(Band workspace) {
        for (int band = taken.getAndIncrement(); band < count; band = taken.getAndIncrement()) {
            try {
                painting.accept(workspace, band);
            } catch (Throwable thrown) {
                failure.compareAndSet(null, thrown);
            }
            if (finished.incrementAndGet() == count) {
                done.complete(true);
            }
        }
    }
}
