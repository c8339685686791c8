package dev.downbeat.clock.internal.queue;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import reactor.core.scheduler.Schedulers;

/**
 * Whose code is running, so that a failure can be named. Tasks and subscriptions inherit the blame that was current
 * when they were made. Work that has one must stay on the clock.
 */
public final class Blame {
    private static final ThreadLocal<Current> CURRENT = ThreadLocal.withInitial(Current::new);

    static {
        Schedulers.onScheduleHook(Blame.class.getName(), task -> {
            Blame blame = current();
            if (blame != null) {
                blame.fail(offClock("set a timer on another scheduler"));
            }
            return task;
        });
    }

    private final Consumer<Throwable> onFailure;

    public Blame(Consumer<Throwable> onFailure) {
        this.onFailure = onFailure;
    }

    public static IllegalStateException offClock(String what) {
        return new IllegalStateException("it " + what + "; give on.clock() to each time operator, as in "
                + "delayElements(d, on.clock()), and use on.cooldown(d) in place of sampleFirst(d)");
    }

    static @Nullable Blame current() {
        return CURRENT.get().blame;
    }

    /** Runs work under a blame, which takes whatever it throws. With none, that goes to the caller. */
    public static void run(@Nullable Blame blame, Runnable work) {
        Current current = CURRENT.get();
        Blame outer = current.blame;
        current.blame = blame;
        try {
            work.run();
        } catch (Throwable failure) {
            if (blame == null) {
                throw failure;
            }
            blame.fail(failure);
        } finally {
            current.blame = outer;
        }
    }

    public void fail(Throwable failure) {
        run(null, () -> onFailure.accept(failure));
    }

    private static final class Current {
        @Nullable
        Blame blame;
    }
}
