package dev.downbeat.music.internal.beatfinding;

import dev.downbeat.music.internal.Fourier;
import java.util.stream.IntStream;

/** The amplitude of each band of frequencies over time. Slice {@code n} is centred on sample {@code n * hop}. */
public final class Spectrogram {
    public static final int SIZE = 1024;

    private static final int SLICES_A_TASK = 256;
    private static final Fourier FOURIER = new Fourier(SIZE);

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
                FOURIER.load(signal, n * hop - SIZE / 2, real);
                FOURIER.load(signal, (n + 1) * hop - SIZE / 2, imaginary);
                FOURIER.transform(real, imaginary);
                separate(real, imaginary, edges, bands, n);
            }
        });
        return bands;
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
