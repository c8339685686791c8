package dev.downbeat.music.internal.decoding;

import java.util.BitSet;

/**
 * JOrbis reads a channel's number with one bit too few unless the channels come to a power of two, and so fails on 5.1.
 * It is therefore told the next power of two while it reads the setup packet, whose tables of channels are padded here
 * to match.
 */
final class VorbisSurround {
    /** The mappings, which hold those tables, come last but for a few bytes. */
    private static final int SEARCHED_BITS = 8 * 200;

    private VorbisSurround() {}

    static int paddedChannels(int channels) {
        return Integer.highestOneBit(2 * channels - 1);
    }

    static byte[] paddedSetup(byte[] setup, int channels) {
        BitSet bits = BitSet.valueOf(setup);
        BitSet padded = new BitSet();
        int padding = 4 * (paddedChannels(channels) - channels);
        int shift = 0;
        int tableEnd = -1;
        for (int at = 0; at < bits.length(); at++) {
            shift += at == tableEnd ? padding : 0;
            if (at > tableEnd && at > bits.length() - SEARCHED_BITS) {
                tableEnd = endOfTable(bits, at, channels);
            }
            padded.set(at + shift, bits.get(at));
        }
        return padded.toByteArray();
    }

    /** If a mapping with several submaps starts at a bit, where its table of each channel's submap ends; or else -1. */
    private static int endOfTable(BitSet bits, int start, int channels) {
        int submaps = read(bits, start + 17, 4) + 1;
        if (read(bits, start, 16) != 0 || !bits.get(start + 16) || submaps < 2) {
            return -1;
        }
        int at = start + 22;
        if (bits.get(start + 21)) {
            int couplings = read(bits, at, 8) + 1;
            at += 8 + 2 * couplings * Integer.numberOfTrailingZeros(paddedChannels(channels));
        }
        int used = 0;
        for (int channel = 0; channel < channels; channel++) {
            used |= 1 << read(bits, at + 2 + 4 * channel, 4);
        }
        return read(bits, at, 2) == 0 && used == (1 << submaps) - 1 ? at + 2 + 4 * channels : -1;
    }

    private static int read(BitSet bits, int from, int count) {
        return bits.get(from, from + count).stream().map(bit -> 1 << bit).sum();
    }
}
