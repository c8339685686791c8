package dev.downbeat.music.internal.synthesis;

import dev.downbeat.music.internal.Frames;
import java.util.function.IntToDoubleFunction;

/**
 * One cycle of a periodic wave, band-limited: it is kept many times over with more and more harmonics, and a note
 * reads the richest copy that has none above half the sample rate. Every shape has the same power.
 */
public final class Wavetable implements Wave {
    private static final int SIZE = 2048;
    private static final int MOST_HARMONICS = SIZE / 4;
    private static final double HIGHEST_HERTZ = 22_000;
    private static final double LEVEL = 0.125;
    private static final double[] SINES = sines();

    public static final Wavetable SINE = new Wavetable(n -> n == 1 ? 1 : 0, 0);
    public static final Wavetable SAW = new Wavetable(n -> (n % 2 == 1 ? 1.0 : -1.0) / n, 0);
    public static final Wavetable SQUARE = new Wavetable(n -> n % 2 == 1 ? 1.0 / n : 0, 0);
    public static final Wavetable TRIANGLE =
            new Wavetable(n -> n % 2 == 0 ? 0 : (n % 4 == 1 ? 1.0 : -1.0) / (n * n), 0);

    private final float[][] byHarmonics = new float[MOST_HARMONICS + 1][];

    private Wavetable(IntToDoubleFunction amplitude, int phase) {
        double power = 0;
        for (int n = 1; n <= MOST_HARMONICS; n++) {
            power += amplitude.applyAsDouble(n) * amplitude.applyAsDouble(n) / 2;
        }
        double[] sum = new double[SIZE];
        byHarmonics[0] = new float[2 * SIZE];
        int kept = 0;
        for (int n = 1; n <= MOST_HARMONICS; n++) {
            double scaled = amplitude.applyAsDouble(n) * LEVEL / Math.sqrt(power);
            for (int i = 0; scaled != 0 && i < SIZE; i++) {
                sum[i] += scaled * SINES[(n * i + phase) & (SIZE - 1)];
            }
            // A copy every quarter of an octave: the harmonics that this leaves out are above 18 kHz.
            if (scaled != 0 && n >= kept * 1.19) {
                byHarmonics[n] = Wave.tableOf(SIZE, i -> sum[i % SIZE]);
                kept = n;
            }
            byHarmonics[n] = byHarmonics[kept];
        }
    }

    /** A rectangular wave that is high for this share of its cycle. */
    public static Wavetable rectangle(double width) {
        return new Wavetable(n -> StrictMath.sin(Math.PI * n * width) / n, SIZE / 4);
    }

    @Override
    public double pace(double hertz) {
        return Math.min(hertz, Frames.RATE) * SIZE / Frames.RATE;
    }

    @Override
    public float[] table(double pace) {
        return byHarmonics[(int) Math.min(MOST_HARMONICS, HIGHEST_HERTZ * SIZE / Frames.RATE / pace)];
    }

    @Override
    public int mask() {
        return SIZE - 1;
    }

    /** Just past the zero crossing, so that a note's very first sample already sounds. */
    @Override
    public int firstEntry(long frame) {
        return SIZE / 128;
    }

    private static double[] sines() {
        double[] sines = new double[SIZE];
        for (int i = 0; i < SIZE; i++) {
            sines[i] = StrictMath.sin(2 * Math.PI * i / SIZE);
        }
        return sines;
    }
}
