package dev.downbeat.music.internal.stems;

import dev.downbeat.music.internal.Frames;
import dev.downbeat.streams.Fraction;

/**
 * A recording, and the part of it that fills whole bars. Whatever follows that is its tail.
 *
 * @param bpm the tempo at which it was recorded
 * @param beats the length of those bars
 * @param hasTail whether the rest rings on, or is cut at the bar line
 */
public record StemLoop(StemSound sound, double bpm, Fraction beats, boolean hasTail) {
    /** A seam this many frames out is a matter of rounding, and is bridged by holding the last frame. */
    static final int ROUNDING = 8;

    /** Frames over which a stem comes in or goes out, when it is not at one of its own ends: 2 ms. */
    public static final int FADE = 96;

    public double framesInBeat() {
        return 60 * Frames.RATE / bpm;
    }

    /** The frame of the recording that falls on the closing bar line. */
    public long closingFrame() {
        return Math.round(beats.toDouble() * framesInBeat());
    }

    /** Copies frames, with left and right side by side. Before the first frame come the last of the loop. */
    void read(long from, int count, float[] into) {
        int frames = sound.frames();
        if (from >= 0 && from + count <= frames - FADE) {
            sound.read((int) from, count, into, 0);
            return;
        }
        long closing = closingFrame();
        boolean endsOnLine = Math.abs(frames - closing) <= ROUNDING;
        for (int i = 0; i < count; i++) {
            long frame = from + i < 0 ? from + i + closing : from + i;
            float level = endsOnLine
                    ? (frame < frames + ROUNDING ? 1 : 0)
                    : Math.max(0, Math.min(1, (float) (frames - frame) / FADE));
            sound.read((int) Math.max(0, Math.min(frames - 1, frame)), 1, into, i);
            into[2 * i] *= level;
            into[2 * i + 1] *= level;
        }
    }
}
