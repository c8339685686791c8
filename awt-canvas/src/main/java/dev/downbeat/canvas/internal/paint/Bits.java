package dev.downbeat.canvas.internal.paint;

import java.util.Arrays;

/** A bit for each pixel of a band. Unlike a {@link java.util.BitSet}, it never grows, and searches stop at a limit. */
final class Bits {
    private final long[] words;

    Bits(int size) {
        words = new long[size / Long.SIZE + 1];
    }

    void set(int index) {
        words[index >> 6] |= 1L << index;
    }

    void set(int from, int to) {
        if (from >= to) {
            return;
        }
        int last = (to - 1) >> 6;
        long mask = -1L << from;
        for (int word = from >> 6; word < last; word++, mask = -1) {
            words[word] |= mask;
        }
        words[last] |= mask & (-1L >>> -to);
    }

    /** Clears some bits, and any others that share a word with them. */
    void clearAround(int from, int to) {
        Arrays.fill(words, from >> 6, (to >> 6) + 1, 0);
    }

    int nextSet(int from, int limit) {
        return next(from, limit, 0);
    }

    int nextClear(int from, int limit) {
        return next(from, limit, -1);
    }

    private int next(int from, int limit, long flip) {
        int word = from >> 6;
        long bits = (words[word] ^ flip) & (-1L << from);
        while (bits == 0 && (word + 1) * Long.SIZE < limit) {
            bits = words[++word] ^ flip;
        }
        return Math.min(limit, word * Long.SIZE + Long.numberOfTrailingZeros(bits));
    }
}
