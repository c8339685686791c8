package dev.downbeat.music.internal.pcm;

import dev.downbeat.music.Mixer;
import java.util.Arrays;

/** A few milliseconds of sound on their way from a mixer to 16-bit, little-endian stereo. */
public final class Block {
    /** 5.3 ms, which is also the length of a fade. */
    public static final int FRAMES = 256;

    public static final int FRAME_BYTES = 4;

    public final byte[] bytes = new byte[FRAMES * FRAME_BYTES];
    private final float[] left = new float[FRAMES];
    private final float[] right = new float[FRAMES];

    /** Fills this with a mixer's next frames, under a gain that moves from one value to another. */
    public void render(Mixer mixer, int frames, float fromGain, float toGain) {
        mixer.render(left, right, frames);
        for (int i = 0; i < frames; i++) {
            float gain = fromGain == toGain ? toGain : fromGain + (toGain - fromGain) * (i + 1) / frames;
            put(i * FRAME_BYTES, left[i] * (Short.MAX_VALUE * gain));
            put(i * FRAME_BYTES + 2, right[i] * (Short.MAX_VALUE * gain));
        }
    }

    public void silence() {
        Arrays.fill(bytes, (byte) 0);
    }

    /** A cast rounds what is above zero, and far faster than {@link Math#round}. */
    private void put(int at, float level) {
        int sample = (int) (level + (0.5 - Short.MIN_VALUE)) + Short.MIN_VALUE;
        bytes[at] = (byte) sample;
        bytes[at + 1] = (byte) (sample >> 8);
    }
}
