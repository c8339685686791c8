package dev.downbeat.clock.internal.queue;

import java.util.HashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Hooks;
import reactor.core.publisher.Operators;
import reactor.core.scheduler.Schedulers;
import reactor.util.context.Context;

/**
 * Whose code is running, so that a failure can be named. Tasks and subscriptions inherit the blame that was current when
 * they were made. Work that has one must stay on the clock, and no code of a game's may block.
 */
public final class Blame {
    static final String ON_ERROR_DROPPED = "reactor.onErrorDropped.local";

    private static final ThreadLocal<Current> CURRENT = ThreadLocal.withInitial(Current::new);

    static {
        Schedulers.onScheduleHook(Blame.class.getName(), task -> {
            Blame blame = current();
            if (blame != null) {
                blame.fail(usedAnotherScheduler(task));
            }
            return task;
        });
        Hooks.onEachOperator(Blame.class.getName(), OperatorHook::assembled);
        Schedulers.registerNonBlockingThreadPredicate(thread -> CURRENT.get().culprit != null);
    }

    private final Supplier<String> culprit;
    private final Consumer<Throwable> onFailure;
    private final Set<Emitter<?>> heldUp = new HashSet<>();
    private volatile @Nullable Throwable lastFailure;

    /** One thread's. Another thread may read the culprit, to name code that never returns. */
    static final class Current {
        @Nullable
        Blame blame;

        @Nullable
        Supplier<String> culprit;
    }

    public Blame(String culprit, BiConsumer<String, Throwable> onFailure) {
        this.culprit = () -> culprit;
        this.onFailure = failure -> onFailure.accept(culprit, failure);
    }

    public static IllegalStateException emittedOffClock() {
        return new IllegalStateException("it emitted off the clock; give on.clock() to each time operator, as in "
                + "delayElements(d, on.clock()), and bring another thread's events in with Inputs.from");
    }

    /** Reactor's own refusal to block speaks of a thread, which would only puzzle. */
    public static Throwable explained(Throwable failure) {
        boolean blocked = failure instanceof IllegalStateException
                && String.valueOf(failure.getMessage()).contains("blocking, which is not supported in thread");
        return blocked
                ? new IllegalStateException(
                        "it would block the clock, as block() and toIterable() do; "
                                + "wait in a rule's stream, as with flatMap or concatMap",
                        failure)
                : failure;
    }

    static @Nullable Blame current() {
        return CURRENT.get().blame;
    }

    static Current ofThisThread() {
        return CURRENT.get();
    }

    /** Runs work under a blame, which takes whatever it throws. With none, that goes to the caller. */
    public static void run(@Nullable Blame blame, Runnable work) {
        Current current = CURRENT.get();
        Blame outer = current.blame;
        Supplier<String> outerCulprit = current.culprit;
        current.blame = blame;
        current.culprit = blame == null ? null : blame.culprit;
        try {
            work.run();
        } catch (Throwable failure) {
            if (blame == null) {
                throw failure;
            }
            blame.fail(failure);
        } finally {
            current.blame = outer;
            current.culprit = outerCulprit;
        }
    }

    /** Calls one of a game's functions under its name. The caller deals with what it throws. */
    public static <T> T call(Supplier<String> culprit, Supplier<T> function) {
        Current current = CURRENT.get();
        Supplier<String> outer = current.culprit;
        current.culprit = culprit;
        try {
            return function.get();
        } finally {
            current.culprit = outer;
        }
    }

    /** Builds operators that the hook leaves alone. */
    static <T> T unowned(Supplier<T> assembly) {
        Current current = CURRENT.get();
        Blame outer = current.blame;
        current.blame = null;
        try {
            return assembly.get();
        } finally {
            current.blame = outer;
        }
    }

    /** Returns a context for this owner's streams, in which no fallback can hide a refusal to block. */
    @SuppressWarnings("ReferenceEquality")
    public Context context(Context outer) {
        BiFunction<Throwable, @Nullable Object, Throwable> onOperatorError = (failure, value) -> {
            if (explained(failure) != failure) {
                fail(failure);
            }
            return Operators.onOperatorError(null, failure, value, outer);
        };
        // A refusal cancels its stream before it travels down it, and Reactor would log it a second time.
        Consumer<Throwable> onDropped = failure -> {
            if (failure != lastFailure) {
                Operators.onErrorDropped(failure, outer);
            }
        };
        return outer.put("reactor.onOperatorError.local", onOperatorError).put(ON_ERROR_DROPPED, onDropped);
    }

    /** Counts the events of this owner's streams that are waiting for a slow operator. Call it on the clock. */
    public int waitingEvents() {
        heldUp.removeIf(stream -> stream.isClosed() || stream.backlog() == 0);
        return heldUp.stream().mapToInt(Emitter::backlog).sum();
    }

    void noteHeldUp(Emitter<?> stream) {
        if (heldUp.add(stream) && Integer.bitCount(heldUp.size()) == 1) {
            heldUp.removeIf(Emitter::isClosed);
        }
    }

    public void fail(Throwable failure) {
        lastFailure = failure;
        run(null, () -> onFailure.accept(failure));
    }

    /** Fails at once, since a fallback or a retry could swallow the error, and returns it to stop the stream with. */
    IllegalStateException refuse(String why) {
        IllegalStateException refusal = new IllegalStateException(why);
        fail(refusal);
        return refusal;
    }

    /** Reactor does not say what a scheduler is wanted for, but the class of the task or the operator does. */
    static IllegalStateException usedAnotherScheduler(Object user) {
        return new IllegalStateException(
                user.getClass().getName().matches(".*(Publish|Subscribe)On.*")
                        ? "it handed work to another thread, as publishOn and subscribeOn do; to tell the outside, "
                                + "call world.emit(topic, event), and read world.events(topic) from the snapshots"
                        : "it takes its time from another scheduler; give on.clock() to each time operator, as in "
                                + "delayElements(d, on.clock()) or elapsed(on.clock()), and use on.cooldown(d) in place of sampleFirst(d)");
    }
}
