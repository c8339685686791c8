package dev.downbeat.music.internal.synthesis;

import dev.downbeat.music.internal.Frames;
import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Rng;

/** White noise with nothing below hearing. Each note starts at its own place, so no two hats are quite alike. */
public final class Noise implements Wave {
    private static final int BITS = 17;
    private static final int SIZE = 1 << BITS;
    private static final double PEAK = 0.125 * Math.sqrt(3);
    private static final double RUMBLE = 2 * Math.PI * 25 / Frames.RATE;

    public static final Noise WHITE = new Noise();

    private final float[] table;

    private Noise() {
        Dice dice = Rng.seeded(0).fork("noise").dice();
        double[] noise = new double[SIZE];
        double drift = 0;
        for (int i = 0; i < SIZE; i++) {
            double white = dice.between(-PEAK, PEAK);
            drift += RUMBLE * (white - drift);
            noise[i] = white - drift;
        }
        table = Wave.tableOf(SIZE, i -> noise[i % SIZE]);
    }

    @Override
    public double pace(double hertz) {
        return 1;
    }

    @Override
    public float[] table(double pace) {
        return table;
    }

    @Override
    public int mask() {
        return SIZE - 1;
    }

    @Override
    public int firstEntry(long frame) {
        return (int) ((frame * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - BITS));
    }
}
