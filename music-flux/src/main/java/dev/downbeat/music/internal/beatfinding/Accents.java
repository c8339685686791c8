package dev.downbeat.music.internal.beatfinding;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Where sounds start, and how much each start is like a beat, a hundred times a second. Every curve is measured
 * against its own surroundings, so quiet passages count as much as loud ones.
 *
 * @param starts any new sound
 * @param loud new sound, by amplitude
 * @param bass new sound below 130 Hz, such as a kick drum
 * @param crack new sound from 1.5 to 5 kHz, such as a snare
 * @param beatLike the evidence that a beat falls here
 */
@SuppressWarnings("ArrayRecordComponent")
record Accents(float[] starts, float[] loud, float[] bass, float[] crack, float[] beatLike) {
    /** The signal's samples a second. */
    static final int RATE = 24_000;

    static final int STEPS_A_SECOND = 100;

    /** Semitone bands from 30 Hz to 10 kHz, merged where the bins are wider. */
    static final int[] EDGES = IntStream.rangeClosed(0, 100)
            .map(semitone -> binOf(30 * StrictMath.pow(2, semitone / 12.0)))
            .distinct()
            .toArray();

    static Accents of(float[] signal, double loudness, Harmony harmony) {
        float[][] bands = Spectrogram.of(signal, RATE / STEPS_A_SECOND, EDGES);
        float[][] levels = Arrays.stream(bands)
                .parallel()
                .map(band -> Curves.compress(band, loudness / 30))
                .toArray(float[][]::new);
        float[] starts = rises(levels, 0, 10_000);
        float[] loud = rises(bands, 0, 10_000);
        float[] bass = rises(bands, 0, 130);
        float[] crack = rises(bands, 1_500, 5_000);

        int steps = starts.length;
        float[] chord = standardise(stretch(harmony.chordChange(0.4), steps));
        float[] held = standardise(heldRises(levels));
        float[] brief = standardise(stretch(harmony.newNotes(0.2), steps));
        float[] leadIn = Curves.mean(starts, -20, -5);
        float[] followUp = Curves.mean(starts, 6, 21);
        float[] beatLike = new float[steps];
        for (int i = 0; i < steps; i++) {
            // A beat is where the chord changes and a held note starts, and a short note leads into it. The
            // off-beat's stabs are brief. These cues count only where some sound does start.
            double cues =
                    0.9 * excess(chord[i]) + 0.5 * excess(held[i]) - 0.7 * brief[i] + 0.55 * (leadIn[i] - followUp[i]);
            double strike = 0.35 * loud[i] + 0.4 * bass[i] + 0.5 * crack[i];
            beatLike[i] = (float) Math.max(0.2 * starts[i], strike + Math.min(1, starts[i] / 2) * cues);
        }
        return new Accents(starts, loud, bass, crack, Curves.smooth(beatLike));
    }

    /** The peaks in how fast the bands between two frequencies grow. */
    static float[] rises(float[][] bands, double fromHertz, double toHertz) {
        float[] rise = new float[bands[0].length];
        bandsBetween(fromHertz, toHertz).forEach(band -> Curves.addRise(rise, bands[band], bands[band], 2));
        float[] peaks = Curves.detrend(rise, 10);
        float[] power = new float[peaks.length];
        for (int i = 0; i < peaks.length; i++) {
            peaks[i] = Math.max(0, peaks[i]);
            power[i] = peaks[i] * peaks[i];
        }
        float[] nearby = Curves.mean(power, -3 * STEPS_A_SECOND, 3 * STEPS_A_SECOND);
        double floor = 0.2 * Curves.rms(peaks) + 1e-9;
        for (int i = 0; i < peaks.length; i++) {
            peaks[i] = (float) (peaks[i] / (Math.sqrt(Math.max(0, nearby[i])) + floor));
        }
        return peaks;
    }

    /** How much louder the middle of the spectrum is for the next 0.3 s than it was for the last. */
    private static float[] heldRises(float[][] levels) {
        float[] rise = new float[levels[0].length];
        bandsBetween(250, 2_000).forEach(band -> {
            float[] coming = Curves.mean(levels[band], 1, 30);
            Curves.addRise(rise, coming, coming, 31);
        });
        return rise;
    }

    private static IntStream bandsBetween(double fromHertz, double toHertz) {
        return IntStream.range(0, EDGES.length - 1)
                .filter(band -> EDGES[band] >= binOf(fromHertz) && EDGES[band] < binOf(toHertz));
    }

    private static int binOf(double hertz) {
        return (int) Math.round(hertz * Spectrogram.SIZE / RATE);
    }

    private static float[] stretch(float[] slices, int steps) {
        float[] stretched = new float[steps];
        for (int i = 0; i < steps; i++) {
            stretched[i] = (float) Curves.between(slices, (double) i * Harmony.SLICES_A_SECOND / STEPS_A_SECOND + 0.5);
        }
        return stretched;
    }

    private static float[] standardise(float[] curve) {
        double spread = Curves.rms(Curves.detrend(curve, 10 * STEPS_A_SECOND)) + 1e-9;
        float[] scores = Curves.detrend(curve, STEPS_A_SECOND);
        for (int i = 0; i < scores.length; i++) {
            scores[i] = (float) (scores[i] / spread);
        }
        return scores;
    }

    /** Rewards one clear change over many faint ones. */
    private static double excess(double score) {
        double clamped = Math.max(0, Math.min(3, score));
        return clamped * clamped;
    }
}
