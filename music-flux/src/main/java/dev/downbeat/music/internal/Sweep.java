package dev.downbeat.music.internal;

/** A frequency that starts some octaves away, and settles in some seconds. */
public record Sweep(double octaves, double seconds) {
    public static final Sweep NONE = new Sweep(0, 0);
}
