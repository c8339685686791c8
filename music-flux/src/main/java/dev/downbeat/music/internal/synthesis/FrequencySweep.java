package dev.downbeat.music.internal.synthesis;

/** A frequency that starts some octaves away, and settles in some seconds. */
public record FrequencySweep(double octaves, double seconds) {
    public static final FrequencySweep NONE = new FrequencySweep(0, 0);
}
