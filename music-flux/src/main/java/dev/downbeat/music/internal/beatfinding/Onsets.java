package dev.downbeat.music.internal.beatfinding;

import dev.downbeat.music.audio.Audio;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The sounds that start in a recording: when, how plainly, how high and for how long. */
final class Onsets {
    private static final int STEPS = Accents.STEPS_A_SECOND;
    private static final double LEAST_STRENGTH = 0.8;

    /** Steady noise and a wavering note have peaks too, but in them no band grows by this much. */
    private static final double LEAST_RISE = 0.12;

    /** A sound 40 dB below the song's usual level is silence. */
    private static final double SILENCE = 0.01;

    /** A sound has ended once it has lost this much of its first amplitude. */
    private static final double FADED = 0.45;

    private static final double LOWEST_TUNE = 150;
    private static final double HIGHEST_TUNE = 4000;

    /**
     * A start of sound.
     *
     * @param height in semitones, of what is new
     * @param lasts in seconds
     */
    record Sound(double time, double strength, double height, double lasts) {}

    private final float[] signal;
    private final double loudness;
    private final float[][] bands;
    private final float[][] levels;

    Onsets(Audio audio) {
        signal = audio.mono(Accents.RATE);
        loudness = Curves.rms(signal) + 1e-9;
        bands = Spectrogram.of(signal, Accents.RATE / STEPS, Accents.EDGES);
        levels = Arrays.stream(bands)
                .parallel()
                .map(band -> Curves.compress(band, loudness / 30))
                .toArray(float[][]::new);
    }

    List<Sound> all() {
        float[] starts = Accents.rises(levels, 0, 10_000);
        Attacks attacks = new Attacks(signal, loudness);
        List<Sound> sounds = new ArrayList<>();
        for (int step = 0; step < starts.length; step++) {
            boolean peak = starts[step] > LEAST_STRENGTH && starts[step] == Curves.peak(starts, step, 4);
            if (peak && isHeardAfter(step) && rise(step) > LEAST_RISE) {
                Attacks.Attack attack = attacks.near((double) step / STEPS);
                double time = attack.weight() > 0.3 ? attack.time() : (double) step / STEPS;
                sounds.add(new Sound(
                        Math.max(0, time), starts[step] * (0.6 + attack.weight()), height(step), lasts(step)));
            }
        }
        return sounds;
    }

    /** How a stretch of the song sounds: the level of each band at evenly spaced moments. */
    float[] likeness(double from, double to, int moments) {
        float[] picture = new float[moments * levels.length];
        for (int moment = 0; moment < moments; moment++) {
            double step = (from + (to - from) * (moment + 0.5) / moments) * STEPS;
            for (int band = 0; band < levels.length; band++) {
                picture[moment * levels.length + band] = (float) Curves.between(levels[band], step);
            }
        }
        return picture;
    }

    /** A sound that is cut off also splashes across the spectrum, but little or nothing follows it. */
    private boolean isHeardAfter(int step) {
        return level(step + 1) > SILENCE * loudness && (step < 6 || level(step + 3) >= FADED * level(step - 6));
    }

    /** Over the 40 ms from a step. */
    private double level(int step) {
        int from = Math.max(0, Math.min(signal.length, step * Accents.RATE / STEPS));
        return Curves.rms(Arrays.copyOfRange(signal, from, from + Accents.RATE / 25));
    }

    /** The share of the sound just after a step that was not there just before. */
    private double rise(int step) {
        double gained = 0;
        double total = 1e-12;
        for (float[] band : bands) {
            gained += gain(band, step);
            total += Curves.peak(band, step + 2, 1);
        }
        return gained / total;
    }

    /** The middle of what is new, which its loudest partial rules. */
    private double height(int step) {
        double sum = 0;
        double weights = 1e-30;
        for (int band = 0; band < bands.length; band++) {
            double gain = gain(bands[band], step) * (isTune(band) ? 1 : 0.2);
            sum += gain * gain * gain * StrictMath.log(hertz(band));
            weights += gain * gain * gain;
        }
        return 12 * sum / weights / StrictMath.log(2);
    }

    private double lasts(int step) {
        int newest = 0;
        for (int band = 0; band < bands.length; band++) {
            newest = gain(bands[band], step) > gain(bands[newest], step) ? band : newest;
        }
        int end = step + 4;
        double least = FADED * Curves.peak(bands[newest], end, 2);
        while (Curves.peak(bands[newest], end, 2) > least && end < step + 10 * STEPS) {
            end++;
        }
        return (end - step - 2.0) / STEPS;
    }

    private static double gain(float[] band, int step) {
        return Math.max(0, Curves.peak(band, step + 2, 1) - Curves.at(band, step - 3));
    }

    private static boolean isTune(int band) {
        return hertz(band) >= LOWEST_TUNE && hertz(band) <= HIGHEST_TUNE;
    }

    private static double hertz(int band) {
        return (Accents.EDGES[band] + Accents.EDGES[band + 1] - 1) / 2.0 * Accents.RATE / Spectrogram.SIZE;
    }
}
