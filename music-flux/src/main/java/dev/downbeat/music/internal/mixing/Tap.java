package dev.downbeat.music.internal.mixing;

import static dev.downbeat.music.internal.Frames.SLICE;

import dev.downbeat.music.internal.synthesis.MixBuffer;
import java.util.Arrays;

/** Keeps the last of what a bus, or the whole mix, has put out. */
public final class Tap {
    /** How much can be read back, which is 43 ms. */
    public static final int FRAMES = 2048;

    /** The mixer works a few slices ahead of what it has rendered. */
    private static final int KEPT = 2 * FRAMES;

    /** The slice that is being mixed, from index {@code SLICE} on. */
    final MixBuffer input = new MixBuffer();

    private final float[] left = new float[KEPT];
    private final float[] right = new float[KEPT];

    /** Keeps its input as the slice from a frame on, and empties it. */
    void keep(long frame) {
        keep(input, SLICE, frame);
        Arrays.fill(input.left, 0);
        Arrays.fill(input.right, 0);
    }

    void keep(MixBuffer mix, int from, long frame) {
        for (int i = 0; i < SLICE; i++) {
            left[(int) (frame + i) & (KEPT - 1)] = (float) mix.left[from + i];
            right[(int) (frame + i) & (KEPT - 1)] = (float) mix.right[from + i];
        }
    }

    /** Copies the frames up to one that has just been rendered. */
    public void copy(long until, float[] toLeft, float[] toRight) {
        for (int i = 0; i < FRAMES; i++) {
            toLeft[i] = left[(int) (until - FRAMES + i) & (KEPT - 1)];
            toRight[i] = right[(int) (until - FRAMES + i) & (KEPT - 1)];
        }
    }
}
