package dev.downbeat.music.internal.effects;

import static dev.downbeat.music.internal.Frames.SLICE;

import java.util.Arrays;

/** The recent past of one signal, written and read a slice at a time. */
final class DelayLine {
    private final float[] ring;
    private int next;

    DelayLine(int longest) {
        ring = new float[(longest / SLICE + 1) * SLICE];
    }

    /** Reads what was written so many frames, at least a slice, before the slice that is to be written next. */
    void read(int delay, float[] slice) {
        int from = next - delay + (next < delay ? ring.length : 0);
        int beforeEnd = Math.min(SLICE, ring.length - from);
        System.arraycopy(ring, from, slice, 0, beforeEnd);
        System.arraycopy(ring, 0, slice, beforeEnd, SLICE - beforeEnd);
    }

    void write(float[] slice) {
        System.arraycopy(slice, 0, ring, next, SLICE);
        next = (next + SLICE) % ring.length;
    }

    void clear() {
        Arrays.fill(ring, 0);
    }
}
