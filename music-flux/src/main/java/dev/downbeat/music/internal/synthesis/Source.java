package dev.downbeat.music.internal.synthesis;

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
}
