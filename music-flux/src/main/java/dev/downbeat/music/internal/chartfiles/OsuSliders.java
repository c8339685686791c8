package dev.downbeat.music.internal.chartfiles;

import java.util.Map;
import java.util.TreeMap;

/** How long a slider lasts. osu!mania plays one as a hold, but the file gives only its length in pixels. */
final class OsuSliders {
    private static final double PIXELS_A_BEAT = 100;

    private final TreeMap<Double, Double> speeds = new TreeMap<>();

    /** A tempo row puts the speed back to 1, unless a row at the same time sets another. */
    void reset(double seconds) {
        speeds.putIfAbsent(seconds, 1.0);
    }

    /** In place of a beat's length, such a row has -100 for the usual speed and -50 for twice that. */
    void change(double seconds, double written) {
        speeds.put(seconds, written < 0 ? Math.max(0.1, Math.min(10, -100 / written)) : 1);
    }

    /** {@code fields} are the slider's row, and {@code multiplier} is the file's SliderMultiplier. */
    double beats(double start, String[] fields, String multiplier) {
        if (fields.length < 8) {
            throw new IllegalArgumentException("a slider needs a curve, a number of slides and a length");
        }
        double pixels = Math.max(1, Numerals.read(fields[6], "a number of slides"))
                * Numerals.read(fields[7], "a slider's length");
        double base = Math.max(0.4, Math.min(3.6, Numerals.read(multiplier, "a number, in SliderMultiplier")));
        Map.Entry<Double, Double> speed = speeds.floorEntry(start);
        return pixels / (PIXELS_A_BEAT * base * (speed == null ? 1 : speed.getValue()));
    }
}
