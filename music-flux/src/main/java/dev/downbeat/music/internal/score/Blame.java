package dev.downbeat.music.internal.score;

/** Says in which part of a score a failure lies. */
public final class Blame {
    private Blame() {}

    /** A bad value stays an {@link IllegalArgumentException}; anything else is a fault in the game's own code. */
    public static RuntimeException on(String kind, String name, RuntimeException failure) {
        String where = kind + " \"" + name + "\": ";
        return failure instanceof IllegalArgumentException
                ? new IllegalArgumentException(where + failure.getMessage(), failure)
                : new IllegalStateException(where + failure, failure);
    }
}
