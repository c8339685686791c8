package dev.downbeat.music.internal.effects;

import static dev.downbeat.music.internal.Frames.SLICE;

import dev.downbeat.music.internal.Frames;
import java.util.Arrays;

/**
 * A stereo room: sixteen delay lines that each feed all the others, after all-pass filters that blur an attack. The
 * highs die away sooner than the rest, and the bass stays out, so that it stays tight.
 */
public final class Reverb {
    /** Frames after which whatever went in has begun to come out. */
    public static final int MEMORY = 6_000;

    // Primes, so that the echoes seldom coincide.
    private static final int[] LENGTHS = {
        1031, 1153, 1297, 1439, 1601, 1777, 1949, 2131, 2339, 2549, 2777, 3011, 3271, 3547, 3847, 4177
    };
    private static final int[] BLURS = {139, 211, 373, 547, 157, 233, 349, 587};
    private static final int LINES = LENGTHS.length;
    private static final float BLUR = 0.62f;
    private static final float BASS = (float) (2 * Math.PI * 180 / Frames.RATE);

    /** Keeps a dying tail out of the denormal numbers, which are slow. */
    private static final float HUM = 1e-18f;

    private final DelayLine[] lines = new DelayLine[LINES];
    private final DelayLine[] blurs = new DelayLine[BLURS.length];
    private final float[][] echoes = new float[LINES][SLICE];
    private final float[][] input = new float[2][SLICE];
    private final float[] delayed = new float[SLICE];
    private final float[] kept = new float[LINES];
    private final float[] keptOfLast = new float[LINES];
    private final float[] last = new float[LINES];
    private final float[] bass = new float[2];
    private final double level;

    /** At a level of 1, a steady sound's reverberation is about as loud as it is, however long that takes to die. */
    public Reverb(double level, double seconds) {
        double lost = 0;
        for (int line = 0; line < LINES; line++) {
            lines[line] = new DelayLine(LENGTHS[line]);
            double low = StrictMath.pow(0.001, LENGTHS[line] / seconds / Frames.RATE);
            double high = StrictMath.pow(low, 6);
            // Two taps whose sum is the one gain and whose difference is the other. The quarter is the mixing's.
            kept[line] = (float) ((low + high) / 2 / 4);
            keptOfLast[line] = (float) ((low - high) / 2 / 4);
            lost += (1 - low * low) / LINES;
        }
        Arrays.setAll(blurs, i -> new DelayLine(BLURS[i]));
        this.level = level * Math.sqrt(lost / (LINES / 2.0));
    }

    /** Adds the reverberation to a slice of both sides. */
    public void apply(double[] left, double[] right, int at) {
        take(left, at, 0);
        take(right, at, 1);
        for (int line = 0; line < LINES; line++) {
            lines[line].read(LENGTHS[line], delayed);
            double[] side = line % 2 == 0 ? left : right;
            double share = (line & 2) == 0 ? level : -level;
            float[] echo = echoes[line];
            float earlier = last[line];
            for (int i = 0; i < SLICE; i++) {
                side[at + i] += share * delayed[i];
                echo[i] = kept[line] * delayed[i] + keptOfLast[line] * earlier;
                earlier = delayed[i];
            }
            last[line] = earlier;
        }
        mixEchoes();
        for (int line = 0; line < LINES; line++) {
            float[] echo = echoes[line];
            float[] side = input[line % 2];
            float sign = line % 3 == 0 ? -1 : 1;
            for (int i = 0; i < SLICE; i++) {
                echo[i] += sign * side[i];
            }
            lines[line].write(echo);
        }
    }

    public void clear() {
        for (DelayLine line : lines) {
            line.clear();
        }
        for (DelayLine blur : blurs) {
            blur.clear();
        }
        Arrays.fill(last, 0);
        Arrays.fill(bass, 0);
    }

    private void take(double[] dry, int at, int side) {
        float[] wave = input[side];
        float low = bass[side];
        for (int i = 0; i < SLICE; i++) {
            float sample = (float) dry[at + i];
            low += BASS * (sample + HUM - low);
            wave[i] = sample - low + HUM;
        }
        bass[side] = low;
        for (int blur = side * BLURS.length / 2; blur < (side + 1) * BLURS.length / 2; blur++) {
            blurs[blur].read(BLURS[blur], delayed);
            for (int i = 0; i < SLICE; i++) {
                float fed = wave[i] + BLUR * delayed[i];
                wave[i] = delayed[i] - BLUR * fed;
                delayed[i] = fed;
            }
            blurs[blur].write(delayed);
        }
    }

    /** A Hadamard transform: every line gets an equal share of every other, and no energy is gained or lost. */
    private void mixEchoes() {
        for (int apart = 1; apart < LINES; apart *= 2) {
            for (int line = 0; line < LINES; line++) {
                if ((line & apart) == 0) {
                    float[] a = echoes[line];
                    float[] b = echoes[line + apart];
                    for (int i = 0; i < SLICE; i++) {
                        float sum = a[i] + b[i];
                        b[i] = a[i] - b[i];
                        a[i] = sum;
                    }
                }
            }
        }
    }
}
