package dev.downbeat.music.beats;

import dev.downbeat.music.audio.Audio;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;

/** Synthesises music on given beats. */
final class Band {
    private static final int RATE = 48_000;
    private static final int[] ROOTS = {45, 41, 48, 43};

    private final float[] mix;
    private final Random random = new Random(1);

    private Band(double seconds) {
        mix = new float[(int) (seconds * RATE)];
    }

    /** {@code count} beats from {@code start}, at the tempo that holds at each one's time. */
    static double[] beats(double start, int count, DoubleUnaryOperator bpmAtTime) {
        double[] beats = new double[count];
        beats[0] = start;
        for (int i = 1; i < count; i++) {
            beats[i] = beats[i - 1] + 60 / bpmAtTime.applyAsDouble(beats[i - 1]);
        }
        return beats;
    }

    /** Kick, snare and off-beat hats, with a chord to each bar. */
    static Audio song(double[] beats, int beatsInBar, int pickups) {
        Band band = new Band(beats[beats.length - 1] + 0.2);
        for (int i = 0; i < beats.length; i++) {
            int count = i + beatsInBar - pickups;
            int inBar = count % beatsInBar;
            double length = i + 1 < beats.length ? beats[i + 1] - beats[i] : 0.5;
            if (inBar == 0 || (inBar == 2 && beatsInBar == 4)) {
                band.add(beats[i], 0.15, t -> 0.5 * Math.sin(2 * Math.PI * (55 * t + 3 * (1 - Math.exp(-40 * t)))));
            } else {
                band.noise(beats[i], 0.12, 0.25);
            }
            band.noise(beats[i], 0.03, 0.08);
            band.noise(beats[i] + length / 2, 0.03, 0.1);
            if (inBar == 0) {
                band.chord(beats[i], length * beatsInBar, ROOTS[count / beatsInBar % ROOTS.length]);
            }
        }
        return Audio.of(band.mix, band.mix);
    }

    /** Beeps of 4 ms, louder on every fourth from {@code firstAccent}. */
    static Audio metronome(double[] beats, int firstAccent) {
        Band band = new Band(beats[beats.length - 1] + 3);
        for (int i = 0; i < beats.length; i++) {
            double gain = i % 4 == firstAccent ? 0.9 : 0.45;
            band.add(beats[i], 0.004, t -> gain * Math.sin(2 * Math.PI * 1_000 * t));
        }
        return Audio.of(band.mix, band.mix);
    }

    /** As {@link #metronome}, with longer, higher beeps, each led by the faint smear that a lossy codec leaves. */
    static Audio encodedMetronome(double[] beats, int firstAccent) {
        Band band = new Band(beats[beats.length - 1] + 1);
        for (int i = 0; i < beats.length; i++) {
            double gain = i % 4 == firstAccent ? 0.9 : 0.45;
            band.noise(beats[i] - 0.004, 0.004, 0.02);
            band.add(beats[i], 0.01, t -> gain * Math.sin(2 * Math.PI * 2_000 * t));
        }
        return Audio.of(band.mix, band.mix);
    }

    /** Drops at random times. */
    static Audio rain(double seconds) {
        Band band = new Band(seconds);
        for (int drop = 0; drop < 5 * seconds; drop++) {
            band.noise(band.random.nextDouble(seconds), 0.05, band.random.nextDouble(0.5));
        }
        return Audio.of(band.mix, band.mix);
    }

    private void chord(double time, double length, int root) {
        for (int interval : new int[] {0, 12, 19, 28}) {
            double hertz = 440 * Math.pow(2, (root + interval - 69) / 12.0);
            add(time, length, t -> 0.08 * Math.sin(2 * Math.PI * hertz * t));
        }
    }

    private void noise(double time, double length, double gain) {
        add(time, length, t -> gain * random.nextDouble(-1, 1));
    }

    private void add(double time, double length, DoubleUnaryOperator sound) {
        int first = (int) Math.round(time * RATE);
        for (int i = 0; i < length * RATE && first + i < mix.length; i++) {
            double t = (double) i / RATE;
            mix[first + i] += (float) (sound.applyAsDouble(t) * (1 - t / length));
        }
    }
}
