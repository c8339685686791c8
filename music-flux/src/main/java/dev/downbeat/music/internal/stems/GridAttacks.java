package dev.downbeat.music.internal.stems;

import dev.downbeat.music.internal.Frames;
import dev.downbeat.music.internal.beatfinding.Spectrogram;
import io.vavr.collection.Array;
import java.util.Arrays;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Adds to a recording's sharp attacks what its tempo tells. A soft note, such as a fingered bass's, has no frame at which
 * it clearly starts, but it starts on a sixteenth or a triplet, and the spectrum after that line has what it lacked.
 */
final class GridAttacks {
    /** The lines in a beat, in twelfths. */
    private static final int[] LINES = {0, 3, 4, 6, 8, 9};

    /** Spectra are of every second frame, which makes them 43 ms long. */
    private static final int SIZE = Spectrogram.SIZE;

    private static final int[] BINS = IntStream.rangeClosed(1, SIZE / 4).toArray();

    /** The share of the spectrum that must be new. */
    private static final double NEW_SOUND = 0.2;

    /** A sharp attack up to 6 ms after a line is that line's, and keeps its distance from it at any tempo. */
    private static final int LAG = 288;

    /** A note that is played again brings nothing new, but the 10 ms before it have a twentieth of its power or less. */
    private static final int GAP = 240;

    private static final double REST = 20;

    private static final int LEAST_GAP = 2 * SIZE;

    private GridAttacks() {}

    static int[] of(StemSound sound, int[] sharp, double bpm) {
        double twelfth = 5.0 * Frames.RATE / bpm;
        int[] lines = IntStream.range(0, LINES.length * (int) (sound.frames() / twelfth / 12 + 1))
                .map(n -> (int) Math.round(twelfth * (12 * (n / LINES.length) + LINES[n % LINES.length])))
                .filter(frame -> frame + 2 * SIZE <= sound.frames())
                .toArray();
        TreeSet<Integer> attacks = new TreeSet<>();
        Arrays.stream(sharp).forEach(attacks::add);
        for (int line : lines) {
            Integer next = attacks.ceiling(line);
            if (next != null && next - line <= LAG) {
                attacks.remove(next);
                attacks.add(line);
            }
        }
        double[] novelty =
                Arrays.stream(lines).mapToDouble(line -> noveltyAt(sound, line)).toArray();
        Array.range(0, lines.length)
                .filter(n -> novelty[n] > NEW_SOUND)
                .sortBy(n -> -novelty[n])
                .forEach(n -> {
                    if (attacks.subSet(lines[n] - LEAST_GAP, lines[n] + LEAST_GAP)
                            .isEmpty()) {
                        attacks.add(lines[n]);
                    }
                });
        return attacks.stream().mapToInt(frame -> frame).toArray();
    }

    /** How much of the spectrum after a line was not there before it, with the highs weighed up. */
    private static double noveltyAt(StemSound sound, int line) {
        if (line < 2 * SIZE) {
            return 0;
        }
        float[] both = new float[8 * SIZE];
        sound.read(line - 2 * SIZE, 4 * SIZE, both, 0);
        float[] halved = new float[SIZE / 2 + 2 * SIZE];
        for (int i = 0; i < 2 * SIZE; i++) {
            halved[SIZE / 2 + i] = both[4 * i] + both[4 * i + 1] + both[4 * i + 2] + both[4 * i + 3];
        }
        if (REST * power(halved, 3 * SIZE / 2 - GAP, GAP) < power(halved, 3 * SIZE / 2, SIZE / 2)) {
            return 1;
        }
        float[][] bins = Spectrogram.of(halved, SIZE, BINS);
        double gained = 0;
        double all = 0.01;
        for (int bin = 0; bin < bins.length; bin++) {
            gained += Math.sqrt(bin + 1.0) * Math.max(0, bins[bin][2] - bins[bin][1]);
            all += Math.sqrt(bin + 1.0) * bins[bin][2];
        }
        return gained / all;
    }

    /** The mean square, and never less than that of -70 dB. */
    private static double power(float[] wave, int from, int count) {
        double sum = 0;
        for (int i = from; i < from + count; i++) {
            sum += (double) wave[i] * wave[i];
        }
        return Math.max(1e-6, sum / count);
    }
}
