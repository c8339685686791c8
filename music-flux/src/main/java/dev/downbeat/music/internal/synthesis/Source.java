package dev.downbeat.music.internal.synthesis;

import org.jspecify.annotations.Nullable;

/** Something that is sounding, taken a slice at a time. */
public interface Source {
    /** Adds the next slice to the mix from an index on, moving smoothly to the given gain. */
    void addSlice(MixBuffer mix, int at, double gain);

    /** Passes over slices in silence. */
    void skip(long slices);

    /** Whether it has no more to add. */
    boolean isOver();

    /** Roughly how loud it is, or is about to be, at a gain of 1. */
    double level();

    /** Its exclusive group, if it has one, as an open and a closed hi-hat share. Groups are told apart by identity. */
    default @Nullable Object group() {
        return null;
    }

    /** Dies away early, since another of its group has started. */
    default void choke() {}
}
