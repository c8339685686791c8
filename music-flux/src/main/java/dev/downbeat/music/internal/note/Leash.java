package dev.downbeat.music.internal.note;

/** Ends the notes that have it, at a time that is not known when they are booked. Any thread may set and read it. */
public final class Leash {
    private static final long FADE_NANOS = 40_000_000;

    private volatile long silentAt = Long.MAX_VALUE;

    public void fadeFrom(long nanos) {
        silentAt = Math.min(silentAt, nanos + FADE_NANOS);
    }

    public long silentAt() {
        return silentAt;
    }

    /** The factor on a note's level. */
    public double at(long nanos) {
        return Math.max(0, Math.min(1, ((double) silentAt - (double) nanos) / FADE_NANOS));
    }
}
