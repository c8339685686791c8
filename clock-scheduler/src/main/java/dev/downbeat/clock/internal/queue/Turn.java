package dev.downbeat.clock.internal.queue;

/** The order of the tasks that share one instant. */
public enum Turn {
    START,
    WAVE_END,
    /** Coarse to fine. */
    GRID,
    WAVE_STEP,
    TIMER,
    /** After the timers, so that live and replayed input, which are scheduled at different moments, run alike. */
    INPUT,
    /** After the input, so that a press on the very edge of its window still counts. */
    VERDICT,
    TICK,
    WORLD,
    BOOKING,
    /** Work from other threads, which finds the instant over. */
    OUTSIDE
}
