package dev.downbeat.music.internal.synthesis;

import org.jspecify.annotations.Nullable;

/** How a {@link Sampler} is to play its next slice. This one holds still; a sampled instrument's moves. */
public class Articulation {
    /** It may change to another with the same points, as when a loop is let go. */
    protected Sample sample;

    /** The point at which it starts. */
    protected int first;

    /** Points to move on by in each frame. */
    protected double pace;

    /** The levels at the end of the slice. */
    protected double left;

    protected double right;

    /** A low-pass filter's corner in hertz, or 0 for none, and its Q. */
    protected double corner;

    protected double resonance;

    protected boolean over;

    /** Notes whose groups are the same object cut each other off. */
    protected @Nullable Object group;

    protected Articulation(Sample sample, double pace, double level) {
        this.sample = sample;
        this.pace = pace;
        left = level;
        right = level;
    }

    /** Sets the fields for the next slice. */
    protected void next() {}

    /** Another note of its group has started. */
    protected void choke() {}

    /** Roughly how loud it is, or is about to be. */
    protected double prominence() {
        return Math.max(left, right);
    }
}
