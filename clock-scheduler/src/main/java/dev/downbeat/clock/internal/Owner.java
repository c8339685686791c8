package dev.downbeat.clock.internal;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import reactor.core.scheduler.Schedulers;

/**
 * Whose code is running, so that a failure can be named. Tasks and subscriptions inherit the owner that was current when
 * they were made. An owner's work must stay on the clock.
 */
public final class Owner {
    private static final ThreadLocal<Current> CURRENT = ThreadLocal.withInitial(Current::new);

    static {
        Schedulers.onScheduleHook(Owner.class.getName(), task -> {
            Owner owner = current();
            if (owner != null) {
                owner.fail(offClock("set a timer on another scheduler"));
            }
            return task;
        });
    }

    private final Consumer<Throwable> onFailure;

    public Owner(Consumer<Throwable> onFailure) {
        this.onFailure = onFailure;
    }

    public static IllegalStateException offClock(String what) {
        return new IllegalStateException("it " + what + "; give on.clock() to each time operator, as in "
                + "delayElements(d, on.clock()), and use on.cooldown(d) in place of sampleFirst(d)");
    }

    static @Nullable Owner current() {
        return CURRENT.get().owner;
    }

    /** Runs work as an owner, who takes whatever it throws. With no owner, that goes to the caller. */
    public static void run(@Nullable Owner owner, Runnable work) {
        Current current = CURRENT.get();
        Owner outer = current.owner;
        current.owner = owner;
        try {
            work.run();
        } catch (Throwable failure) {
            if (owner == null) {
                throw failure;
            }
            owner.fail(failure);
        } finally {
            current.owner = outer;
        }
    }

    public void fail(Throwable failure) {
        run(null, () -> onFailure.accept(failure));
    }

    private static final class Current {
        @Nullable
        Owner owner;
    }
}
