package dev.downbeat.music.internal.decoding;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Changes the sample rate with a windowed sinc. Each output's place in the input is a ratio of whole numbers, never a
 * running sum, so nothing drifts; the filter is symmetric, so nothing is delayed.
 */
public final class Resampler {
    private static final int BLOCK = 1 << 14;

    private final int inputs;
    private final int outputs;
    private final int before;
    private final float[][] filters;

    private Resampler(int from, int to, int zeroCrossings, double bandwidth) {
        int common = BigInteger.valueOf(from).gcd(BigInteger.valueOf(to)).intValue();
        inputs = from / common;
        outputs = to / common;
        double cutoff = bandwidth * Math.min(1, (double) to / from);
        int reach = 2 * (int) Math.ceil(zeroCrossings / cutoff / 2);
        before = reach - 1;
        filters = new float[outputs][];
        for (int phase = 0; phase < outputs; phase++) {
            filters[phase] = filter(before + (double) phase / outputs, reach, cutoff);
        }
    }

    /** Flat through the audible band, with aliases below -70 dB. */
    public static Resampler forListening(int from, int to) {
        return new Resampler(from, to, 24, 0.92);
    }

    /** Several times faster, with a gentler slope. */
    public static Resampler forAnalysis(int from, int to) {
        return new Resampler(from, to, 4, 0.9);
    }

    /** What a checksum reads. */
    public List<?> contents() {
        return List.of(before, filters, inputs, outputs);
    }

    public int lengthOf(int inputLength) {
        return (int) (((long) inputLength * outputs + inputs - 1) / inputs);
    }

    /** One output sample, where the input is the first {@code length} values of the array and silence around them. */
    public float at(float[] input, int length, long index) {
        if (inputs == outputs) {
            return input[(int) index];
        }
        long place = index * inputs;
        return weigh(filters[(int) (place % outputs)], input, length, (int) (place / outputs) - before);
    }

    /** The whole output for the mean of two inputs, mixed a block at a time so as not to copy the song. */
    public float[] meanOf(float[] left, float[] right, int length) {
        float[] output = new float[lengthOf(length)];
        IntStream.range(0, (output.length + BLOCK - 1) / BLOCK)
                .parallel()
                .forEach(block -> mixBlock(left, right, length, output, block * BLOCK));
        return output;
    }

    private void mixBlock(float[] left, float[] right, int length, float[] output, int from) {
        int to = Math.min(from + BLOCK, output.length);
        int first = Math.max(0, (int) ((long) from * inputs / outputs) - before);
        int end = Math.min(length, (int) ((long) to * inputs / outputs) + filters[0].length);
        float[] mean = new float[end - first];
        for (int i = 0; i < mean.length; i++) {
            mean[i] = (left[first + i] + right[first + i]) / 2;
        }
        int start = (int) ((long) from * inputs / outputs) - before - first;
        int phase = (int) ((long) from * inputs % outputs);
        for (int i = from; i < to; i++) {
            output[i] = weigh(filters[phase], mean, mean.length, start);
            for (phase += inputs; phase >= outputs; phase -= outputs) {
                start++;
            }
        }
    }

    private static float weigh(float[] filter, float[] input, int length, int start) {
        float even = 0;
        float odd = 0;
        if (start >= 0 && start + filter.length <= length) {
            // Two sums, so that one addition need not wait for the last.
            for (int tap = 0; tap < filter.length; tap += 2) {
                even += filter[tap] * input[start + tap];
                odd += filter[tap + 1] * input[start + tap + 1];
            }
        } else {
            for (int tap = Math.max(0, -start); tap < Math.min(filter.length, length - start); tap++) {
                even += filter[tap] * input[start + tap];
            }
        }
        return even + odd;
    }

    private static float[] filter(double centre, int reach, double cutoff) {
        float[] taps = new float[2 * reach];
        double sum = 0;
        for (int tap = 0; tap < taps.length; tap++) {
            double angle = Math.PI * (tap - centre);
            double sinc = angle == 0 ? cutoff : StrictMath.sin(angle * cutoff) / angle;
            double cosine = StrictMath.cos(angle / reach);
            double blackman = 0.34 + cosine * (0.5 + 0.16 * cosine);
            taps[tap] = (float) (sinc * blackman);
            sum += taps[tap];
        }
        for (int tap = 0; tap < taps.length; tap++) {
            taps[tap] = (float) (taps[tap] / sum);
        }
        return taps;
    }
}
