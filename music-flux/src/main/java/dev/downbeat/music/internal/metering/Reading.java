package dev.downbeat.music.internal.metering;

import static dev.downbeat.music.internal.mixing.Tap.FRAMES;

import dev.downbeat.music.internal.Fourier;
import dev.downbeat.music.internal.Frames;
import dev.downbeat.music.internal.mixing.Tap;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** The sound of one moment, measured from 0, at -60 dB or less, to 1, for a sine wave at full scale. */
public final class Reading {
    public static final Reading SILENCE = new Reading(new Tap(), 0);

    private static final Fourier FOURIER = new Fourier(FRAMES);
    private static final double RANGE_DECIBELS = 60;
    private static final double LOWEST_HERTZ = 40;
    private static final double HIGHEST_HERTZ = 16_000;

    /** The window spreads a sine wave's power over this many bins. */
    private static final double SPREAD = 1.5;

    private final float[] left = new float[FRAMES];
    private final float[] right = new float[FRAMES];
    private final double level;
    private volatile double @Nullable [] powers;

    Reading(Tap tap, long frame) {
        tap.copy(frame, left, right);
        double power = 0;
        for (int i = 0; i < FRAMES; i++) {
            power += left[i] * left[i] + right[i] * right[i];
        }
        level = scaled(power / FRAMES);
    }

    public double level() {
        return level;
    }

    /** Bands of equal musical width. One that is narrower than the window can tell apart is widened. */
    public Seq<Double> spectrum(int bands) {
        double[] known = powers;
        double[] bins = known == null ? powersOfBins() : known;
        powers = bins;
        return Array.tabulate(bands, band -> {
            double low = binAt((double) band / bands);
            double high = binAt((band + 1.0) / bands);
            double widening = Math.max(0, SPREAD - (high - low)) / 2;
            double power = 0;
            for (int bin = (int) (low - widening); bin <= high + widening + 1; bin++) {
                power += bins[bin]
                        * Math.max(0, Math.min(high + widening, bin + 0.5) - Math.max(low - widening, bin - 0.5));
            }
            return scaled(power / SPREAD);
        });
    }

    /** One transform does both sides, and each bin gets the mean of their powers. */
    private double[] powersOfBins() {
        float[] real = new float[FRAMES];
        float[] imaginary = new float[FRAMES];
        FOURIER.load(left, 0, real);
        FOURIER.load(right, 0, imaginary);
        FOURIER.transform(real, imaginary);
        double[] bins = new double[FRAMES / 2 + 1];
        for (int bin = 1; bin < FRAMES; bin++) {
            bins[Math.min(bin, FRAMES - bin)] += (real[bin] * real[bin] + imaginary[bin] * imaginary[bin]) / 4;
        }
        return bins;
    }

    private static double binAt(double share) {
        return LOWEST_HERTZ * StrictMath.pow(HIGHEST_HERTZ / LOWEST_HERTZ, share) * FRAMES / Frames.RATE;
    }

    private static double scaled(double power) {
        return Math.max(0, Math.min(1, 1 + 10 * StrictMath.log10(power) / RANGE_DECIBELS));
    }
}
