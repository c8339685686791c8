package dev.downbeat.music.internal.soundfont;

import java.util.List;

/**
 * A zone of a preset or of an instrument, as the bank has it, with its global zone filled in.
 *
 * @param plays the number of its instrument, or of its sample
 */
@SuppressWarnings("ArrayRecordComponent") // Regions are never compared.
record Region(short[] values, List<Modulator> modulators, int plays) {
    /** Whether a range, of keys or of velocities, has a value in it. */
    boolean covers(int range, int value) {
        return value >= (values[range] & 255) && value <= (values[range] >> 8 & 255);
    }
}
