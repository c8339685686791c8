package dev.downbeat.music.internal.note;

/**
 * A level that moves from one value to another between two game times, in nanoseconds.
 *
 * @param inPower whether the values are powers, so that opposite fades of unrelated sounds add up to a steady loudness
 */
public record Fade(double from, double to, long start, long end, boolean inPower) {
    public static Fade steady(double level) {
        return new Fade(level, level, Long.MIN_VALUE, Long.MIN_VALUE, false);
    }

    public double at(long nanos) {
        double value = nanos >= end
                ? to
                : nanos <= start ? from : from + (to - from) * (double) (nanos - start) / (double) (end - start);
        return inPower ? Math.sqrt(value) : value;
    }
}
