package dev.downbeat.music.internal.beatfinding;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Which notes sound when, from C2 to B6. Chords and long notes tend to start on beats, and above all on downbeats. */
final class Harmony {
    /** The signal's samples a second. It is low so that the bins can tell semitones apart. */
    static final int RATE = 6_000;

    static final int SLICES_A_SECOND = 25;

    private static final int LOWEST_NOTE = 36;
    private static final int NOTES = 60;
    private static final int OCTAVE = 12;

    private final float[][] notes;
    private final float[][] pitchClasses;

    Harmony(float[] signal, double loudness) {
        int[] edges = IntStream.rangeClosed(LOWEST_NOTE, LOWEST_NOTE + NOTES)
                .map(note -> (int) Math.ceil(440 * StrictMath.pow(2, (note - 69.5) / OCTAVE) * Spectrogram.SIZE / RATE))
                .toArray();
        notes = Arrays.stream(Spectrogram.of(signal, RATE / SLICES_A_SECOND, edges))
                .map(note -> Curves.compress(note, loudness / 10))
                .toArray(float[][]::new);
        pitchClasses = new float[OCTAVE][notes[0].length];
        for (int note = 0; note < NOTES; note++) {
            for (int slice = 0; slice < notes[note].length; slice++) {
                pitchClasses[note % OCTAVE][slice] += notes[note][slice];
            }
        }
    }

    /** At each slice, how unlike the chords of the {@code span} seconds before and after it are, from 0 to 1. */
    float[] chordChange(double span) {
        float[][] before = means(pitchClasses, -slices(span), 0);
        float[][] after = means(pitchClasses, 0, slices(span));
        float[] change = new float[notes[0].length];
        for (int slice = 0; slice < change.length; slice++) {
            double alike = product(before, after, slice)
                    / Math.sqrt(product(before, before, slice) * product(after, after, slice) + 1e-6);
            change[slice] = (float) Math.sqrt(Math.max(0, 1 - alike));
        }
        return change;
    }

    /** At each slice, how much sounds in the next {@code span} seconds that did not in the last. */
    float[] newNotes(double span) {
        float[] rise = new float[notes[0].length];
        for (float[] means : means(notes, 0, slices(span))) {
            Curves.addRise(rise, means, means, slices(span));
        }
        return rise;
    }

    /** From 0, for clicks with nothing between them, to 1, for notes that ring on and so can be said to change. */
    double sustain() {
        double[] levels = IntStream.range(0, notes[0].length)
                .mapToDouble(slice -> Math.sqrt(product(pitchClasses, pitchClasses, slice)))
                .sorted()
                .toArray();
        return Math.min(1, 3 * levels[levels.length / 3] / (levels[levels.length * 9 / 10] + 1e-9));
    }

    private static int slices(double seconds) {
        return Math.max(1, (int) Math.round(seconds * SLICES_A_SECOND));
    }

    private static float[][] means(float[][] rows, int from, int to) {
        return Arrays.stream(rows).map(row -> Curves.mean(row, from, to)).toArray(float[][]::new);
    }

    private static double product(float[][] these, float[][] those, int slice) {
        double sum = 0;
        for (int row = 0; row < these.length; row++) {
            sum += these[row][slice] * those[row][slice];
        }
        return sum;
    }
}
