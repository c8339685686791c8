package dev.downbeat.music.internal.beatfinding;

/** Times the start of a sound to half a millisecond, from the waveform; a spectrum's window is far too wide. */
final class Attacks {
    private static final int BINS_A_SECOND = 2_000;
    private static final int BIN = Accents.RATE / BINS_A_SECOND;
    private static final int BEFORE = 20;
    private static final int AFTER = 20;
    private static final double REACH = 0.035;

    /** A rise from less than this share of the mean power counts as a rise from that. */
    private static final double FLOOR = 0.03;

    /** MP3 and Vorbis smear a faint copy of an attack ahead of it, which must not count as its start. */
    private static final double PRE_ECHO = 0.05;

    private static final double LEAST_RISE = 1.3;

    /** Power this far below the mean, 45 dB, is silence. */
    private static final double SILENCE = 3e-5;

    /** A start of sound. Its weight runs from 0, for none to speak of, to 1 for a clear one. */
    record Attack(double time, double weight) {}

    private final float[] before;
    private final float[] after;
    private final double floor;
    private final double firstSound;
    private final double lastSound;

    Attacks(float[] signal, double loudness) {
        float[] treble = new float[signal.length / BIN];
        int first = treble.length;
        int last = 0;
        double total = 0;
        for (int bin = 0; bin < treble.length; bin++) {
            float power = 0;
            for (int i = Math.max(1, bin * BIN); i < (bin + 1) * BIN; i++) {
                float change = signal[i] - signal[i - 1];
                treble[bin] += change * change;
                power += signal[i] * signal[i];
            }
            total += treble[bin];
            if (power > SILENCE * BIN * loudness * loudness) {
                first = Math.min(first, bin);
                last = bin;
            }
        }
        firstSound = (double) first / BINS_A_SECOND;
        lastSound = (double) last / BINS_A_SECOND;
        before = Curves.mean(treble, -BEFORE, 0);
        after = Curves.mean(treble, 0, AFTER);
        for (int bin = 0; bin < treble.length; bin++) {
            // The bin itself counts twice, or a brief click would score the same all through the window.
            after[bin] += treble[bin] / AFTER;
        }
        floor = FLOOR * total / Math.max(1, treble.length) + 1e-20;
    }

    /** The sharpest rise within 35 ms of a time, in seconds. */
    Attack near(double time) {
        int centre = (int) Math.round(time * BINS_A_SECOND);
        int reach = (int) (REACH * BINS_A_SECOND);
        double quiet = floor + PRE_ECHO * Curves.peak(after, centre, reach);
        Attack best = new Attack(time, 0);
        for (int bin = centre - reach; bin <= centre + reach; bin++) {
            double weight = 1 - LEAST_RISE * (Curves.at(before, bin) + quiet) / (Curves.at(after, bin) + quiet);
            if (weight > best.weight) {
                best = new Attack((double) bin / BINS_A_SECOND, weight);
            }
        }
        return best;
    }

    /** Whether a time lies between the first sound and the last, give or take the reach of an attack. */
    boolean isDuringSound(double time) {
        return time >= firstSound - 1.5 * REACH && time <= lastSound + REACH;
    }
}
