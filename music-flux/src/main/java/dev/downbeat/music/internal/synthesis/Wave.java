package dev.downbeat.music.internal.synthesis;

import java.util.List;
import java.util.function.IntToDoubleFunction;

/** What an oscillator reads: a table of samples, at a pace that depends on the pitch. */
public interface Wave extends Timbre {
    /** Lays out each entry beside its slope, for a fraction of 31 bits. The entry after the last is asked for too. */
    static float[] tableOf(int entries, IntToDoubleFunction entry) {
        float[] table = new float[2 * entries];
        double next = entry.applyAsDouble(0);
        for (int i = 0; i < entries; i++) {
            double value = next;
            next = entry.applyAsDouble(i + 1);
            table[2 * i] = (float) value;
            table[2 * i + 1] = (float) ((next - value) * 0x1p-31);
        }
        return table;
    }

    /** Table entries to move on by in each frame, for a note of this many hertz. */
    double pace(double hertz);

    /** The table to read at a pace, as {@link #tableOf} lays it out. */
    float[] table(double pace);

    /** The mask that wraps an entry's number. */
    int mask();

    /** Called before each slice is read, for a wave that is made as it plays. */
    default void prepareSlice(double hertz) {}

    /** The entry at which a note that starts on this frame begins. */
    default int firstEntry(long frame) {
        return 0;
    }

    @Override
    default List<Source> play(Partial partial, Tone tone, long seed) {
        return List.of(new Oscillator(this, partial, tone, seed));
    }
}
