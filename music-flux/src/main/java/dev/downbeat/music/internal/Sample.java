package dev.downbeat.music.internal;

import java.util.function.IntToDoubleFunction;

/** One side of a recorded sound, played once: faster for a note above the voice's own pitch, slower below. */
public final class Sample implements Wave {
    private static final int FASTEST = 32;
    private static final double FADE_FRAMES = 96;

    private final float[] table;
    private final int frames;

    public Sample(int frames, IntToDoubleFunction side) {
        this.frames = frames;
        // The last slices read on past the end, into silence.
        this.table = new float[frames + 2 * FASTEST * Frames.SLICE];
        for (int i = 0; i < frames; i++) {
            table[i] = (float) (side.applyAsDouble(i) * Math.min(1, (frames - i) / FADE_FRAMES));
        }
    }

    @Override
    public double pace(double hertz, double ownHertz) {
        return Math.min(FASTEST, hertz / ownHertz);
    }

    @Override
    public float[] table(double pace) {
        return table;
    }

    @Override
    public int mask() {
        return Integer.MAX_VALUE;
    }

    @Override
    public long entries() {
        return frames;
    }
}
