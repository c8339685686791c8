package dev.downbeat.streams.internal;

import java.util.function.Supplier;

/** Knows when a game's drawing code is running, which alone may read what is no part of a run, such as the sound. */
public final class WhileDrawing {
    private static final ThreadLocal<Boolean> UNDER_WAY = ThreadLocal.withInitial(() -> false);

    private WhileDrawing() {}

    public static <T> T call(Supplier<T> drawing) {
        Boolean outer = UNDER_WAY.get();
        UNDER_WAY.set(true);
        try {
            return drawing.get();
        } finally {
            UNDER_WAY.set(outer);
        }
    }

    public static boolean isUnderWay() {
        return UNDER_WAY.get();
    }
}
