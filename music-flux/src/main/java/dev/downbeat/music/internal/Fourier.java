package dev.downbeat.music.internal;

/** The Fourier transform of one size, a power of two, under a Hann window. A sine wave's bin holds its amplitude. */
public final class Fourier {
    private final int size;
    private final float[] window;

    // Each stage's twiddle factors lie together, from index half to 2 * half, so the inner loop reads in order.
    private final float[] cos;
    private final float[] sin;

    public Fourier(int size) {
        this.size = size;
        window = new float[size];
        cos = new float[size];
        sin = new float[size];
        for (int i = 1; i < size; i++) {
            window[i] = (float) ((1 - StrictMath.cos(2 * Math.PI * i / size)) * 2 / size);
            int half = Integer.highestOneBit(i);
            cos[i] = (float) StrictMath.cos(Math.PI * (i - half) / half);
            sin[i] = (float) -StrictMath.sin(Math.PI * (i - half) / half);
        }
    }

    /** Lays out a stretch of a signal for {@link #transform}. There is silence beyond its ends. */
    public void load(float[] signal, int from, float[] bitReversed) {
        int shift = Integer.numberOfLeadingZeros(size) + 1;
        for (int i = 0; i < size; i++) {
            int at = from + i;
            bitReversed[Integer.reverse(i) >>> shift] = at < 0 || at >= signal.length ? 0 : signal[at] * window[i];
        }
    }

    public void transform(float[] real, float[] imaginary) {
        for (int half = 1; half < size; half *= 2) {
            for (int start = 0; start < size; start += 2 * half) {
                for (int k = 0; k < half; k++) {
                    int low = start + k;
                    int high = low + half;
                    float x = real[high] * cos[half + k] - imaginary[high] * sin[half + k];
                    float y = real[high] * sin[half + k] + imaginary[high] * cos[half + k];
                    real[high] = real[low] - x;
                    imaginary[high] = imaginary[low] - y;
                    real[low] += x;
                    imaginary[low] += y;
                }
            }
        }
    }
}
