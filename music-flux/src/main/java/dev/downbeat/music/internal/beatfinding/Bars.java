package dev.downbeat.music.internal.beatfinding;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** Numbers the beats in bars of three or four, so that the downbeats fall where chords change and the bass enters. */
final class Bars {
    /** What it takes to put in a short bar, as after a pause or a dropped beat. */
    private static final double SHORT_BAR_COST = 14;

    /** Music starts on a downbeat more often than not. */
    private static final double OPENING_BONUS = 3;

    /** Three to the bar is the rarer, so it has to do this much better. */
    private static final double TRIPLE_HANDICAP = 1.2;

    private Bars() {}

    static int[] number(double[] beats, Accents accents, Harmony harmony) {
        double[] evidence = evidence(beats, accents, harmony);
        Count inFour = count(evidence, 4);
        Count inThree = count(evidence, 3);
        return (inThree.score > TRIPLE_HANDICAP * inFour.score ? inThree : inFour).numbers;
    }

    private static double[] evidence(double[] beats, Accents accents, Harmony harmony) {
        double beat = (beats[beats.length - 1] - beats[0]) / (beats.length - 1);
        double[] chord = ofHarmony(beats, harmony.chordChange(beat));
        double[] lastingChord = ofHarmony(beats, harmony.chordChange(2 * beat));
        double[] notes = ofHarmony(beats, harmony.newNotes(2 * beat));
        double[] bass = ofAccents(beats, accents.bass());
        double[] loud = ofAccents(beats, accents.loud());
        double[] crack = ofAccents(beats, accents.crack());
        double sustain = harmony.sustain();
        double[] evidence = new double[beats.length];
        for (int i = 0; i < beats.length; i++) {
            double harmonic = 0.9 * chord[i] + 0.5 * lastingChord[i] + 0.3 * notes[i];
            // A snare on the backbeat comes again two beats away. An accent that comes once a bar is not one.
            double backbeat = Math.min(crack[i], crack[i + 2 < beats.length ? i + 2 : i - 2]);
            // With no chords to go by, as in a click track, the brighter beat is the accent.
            double tone = sustain * harmonic + (1 - sustain) * 0.4 * (crack[i] - backbeat);
            evidence[i] = tone + 0.5 * bass[i] + 0.35 * loud[i] - 0.25 * backbeat;
        }
        return evidence;
    }

    private static double[] ofHarmony(double[] beats, float[] curve) {
        return standardised(beats, time -> Curves.between(curve, time * Harmony.SLICES_A_SECOND + 0.5));
    }

    private static double[] ofAccents(double[] beats, float[] curve) {
        return standardised(beats, time -> Curves.peak(curve, time * Accents.STEPS_A_SECOND + 1, 3));
    }

    /** A cue at each beat, in standard deviations; one that hardly varies stays near zero. */
    private static double[] standardised(double[] beats, DoubleUnaryOperator cue) {
        double[] values = Arrays.stream(beats).map(cue).toArray();
        double mean = Arrays.stream(values).average().orElse(0);
        double variance = Arrays.stream(values)
                .map(v -> (v - mean) * (v - mean))
                .average()
                .orElse(0);
        double spread = Math.sqrt(variance) + 0.1 * mean + 1e-9;
        return Arrays.stream(values).map(v -> Math.min(3, (v - mean) / spread)).toArray();
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Count(int[] numbers, double score) {}

    /** The best count in bars of this length, by dynamic programming over the place in the bar. */
    private static Count count(double[] evidence, int length) {
        int[] beforeDownbeat = new int[evidence.length];
        double[] totals = new double[length];
        totals[0] = OPENING_BONUS;
        for (int beat = 1; beat < evidence.length; beat++) {
            int best = highest(totals);
            boolean cut = totals[best] - SHORT_BAR_COST > totals[length - 1];
            beforeDownbeat[beat] = cut ? best : length - 1;
            double downbeat = (cut ? totals[best] - SHORT_BAR_COST : totals[length - 1]) + evidence[beat];
            System.arraycopy(totals, 0, totals, 1, length - 1);
            totals[0] = downbeat;
        }
        int[] numbers = new int[evidence.length];
        int place = highest(totals);
        for (int beat = evidence.length - 1; beat >= 0; beat--) {
            numbers[beat] = place + 1;
            place = place == 0 ? beforeDownbeat[beat] : place - 1;
        }
        return new Count(numbers, totals[highest(totals)]);
    }

    private static int highest(double[] totals) {
        return IntStream.range(0, totals.length)
                .reduce(0, (best, place) -> totals[place] > totals[best] ? place : best);
    }
}
