package dev.downbeat.music.internal.score;

/** Says in which part of a score a failure lies. */
public final class ScorePart {
    private ScorePart() {}

    /** A bad value stays an {@link IllegalArgumentException}; anything else is a fault in the game's own code. */
    public static RuntimeException failed(String kind, String name, RuntimeException failure) {
        String where = kind + " \"" + name + "\": ";
        return failure instanceof IllegalArgumentException
                ? new IllegalArgumentException(where + failure.getMessage(), failure)
                : new IllegalStateException(where + failure, failure);
    }
}
