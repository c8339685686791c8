package dev.downbeat.arcade.internal.run;

import dev.downbeat.world.GameFailure;
import java.util.function.Supplier;

/** Something other than the game's own code failed: the score, the painter or the launcher. */
public final class RunFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String culprit;
    private final transient Throwable thrown;

    private RunFailure(String culprit, String when, Throwable cause) {
        super(culprit + " failed" + when + ": " + describe(cause), cause);
        this.culprit = culprit;
        this.thrown = cause;
    }

    /** Lays a failure at a culprit's door, unless it names one already. */
    public static RuntimeException blaming(String culprit, Throwable failure) {
        return failure instanceof GameFailure || failure instanceof RunFailure
                ? (RuntimeException) failure
                : new RunFailure(culprit, "", failure);
    }

    /** Does some work, and blames a culprit for whatever it throws, even an error that Reactor would not carry. */
    public static <T> T guarding(String culprit, Supplier<T> work) {
        try {
            return work.get();
        } catch (Throwable failure) {
            throw blaming(culprit, failure);
        }
    }

    /** Returns a failure that names its culprit, and the bar:beat. */
    static Throwable dated(Throwable failure, String barAndBeat) {
        // These pass Reactor's operators by. The world catches its own, which leaves only the score's code.
        boolean escaped = failure instanceof StackOverflowError || failure instanceof LinkageError;
        RuntimeException named = blaming(escaped ? "the score" : "the run", failure);
        return named instanceof RunFailure run ? new RunFailure(run.culprit, " at " + barAndBeat, run.thrown) : named;
    }

    private static String describe(Throwable cause) {
        boolean speaksForItself = cause instanceof IllegalArgumentException || cause instanceof IllegalStateException;
        return speaksForItself && cause.getMessage() != null ? cause.getMessage() : cause.toString();
    }
}
