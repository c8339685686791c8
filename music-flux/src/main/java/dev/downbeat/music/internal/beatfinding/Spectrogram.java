package dev.downbeat.music.internal.beatfinding;

import java.util.stream.IntStream;

/** The amplitude of each band of frequencies over time. Slice {@code n} is centred on sample {@code n * hop}. */
public final class Spectrogram {
    public static final int SIZE = 1024;

    private static final int SLICES_A_TASK = 256;
    private static final float[] WINDOW = new float[SIZE];

    // Each stage's twiddle factors lie together, from index half to 2 * half, so the inner loop reads in order.
    private static final float[] COS = new float[SIZE];
    private static final float[] SIN = new float[SIZE];

    static {
        for (int i = 1; i < SIZE; i++) {
            WINDOW[i] = (float) ((1 - StrictMath.cos(2 * Math.PI * i / SIZE)) * 2 / SIZE);
            int half = Integer.highestOneBit(i);
            COS[i] = (float) StrictMath.cos(Math.PI * (i - half) / half);
            SIN[i] = (float) -StrictMath.sin(Math.PI * (i - half) / half);
        }
    }

    private Spectrogram() {}

    /** Gives {@code [band][slice]}. Band {@code b} is the bins from {@code edges[b]} up to {@code edges[b + 1]}. */
    public static float[][] of(float[] signal, int hop, int[] edges) {
        int slices = signal.length / hop + 1;
        float[][] bands = new float[edges.length - 1][slices];
        IntStream.rangeClosed(0, slices / SLICES_A_TASK).parallel().forEach(task -> {
            float[] real = new float[SIZE];
            float[] imaginary = new float[SIZE];
            // One complex transform does two slices of a real signal.
            for (int n = task * SLICES_A_TASK; n < Math.min(slices, (task + 1) * SLICES_A_TASK); n += 2) {
                load(signal, n * hop, real);
                load(signal, (n + 1) * hop, imaginary);
                transform(real, imaginary);
                separate(real, imaginary, edges, bands, n);
            }
        });
        return bands;
    }

    private static void load(float[] signal, int centre, float[] bitReversed) {
        for (int i = 0; i < SIZE; i++) {
            int at = centre - SIZE / 2 + i;
            bitReversed[Integer.reverse(i) >>> 22] = at < 0 || at >= signal.length ? 0 : signal[at] * WINDOW[i];
        }
    }

    private static void transform(float[] real, float[] imaginary) {
        for (int half = 1; half < SIZE; half *= 2) {
            for (int start = 0; start < SIZE; start += 2 * half) {
                for (int k = 0; k < half; k++) {
                    int low = start + k;
                    int high = low + half;
                    float x = real[high] * COS[half + k] - imaginary[high] * SIN[half + k];
                    float y = real[high] * SIN[half + k] + imaginary[high] * COS[half + k];
                    real[high] = real[low] - x;
                    imaginary[high] = imaginary[low] - y;
                    real[low] += x;
                    imaginary[low] += y;
                }
            }
        }
    }

    private static void separate(float[] real, float[] imaginary, int[] edges, float[][] bands, int slice) {
        for (int band = 0; band < bands.length; band++) {
            float first = 0;
            float second = 0;
            for (int bin = edges[band]; bin < edges[band + 1]; bin++) {
                int mirror = SIZE - bin;
                first += power(real[bin] + real[mirror], imaginary[bin] - imaginary[mirror]);
                second += power(real[bin] - real[mirror], imaginary[bin] + imaginary[mirror]);
            }
            bands[band][slice] = (float) Math.sqrt(first) / 2;
            if (slice + 1 < bands[band].length) {
                bands[band][slice + 1] = (float) Math.sqrt(second) / 2;
            }
        }
    }

    private static float power(float x, float y) {
        return x * x + y * y;
    }
}
