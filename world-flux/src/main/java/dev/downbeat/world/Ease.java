package dev.downbeat.world;

/** The shape of a movement: how far it has gone when a share of its time has. */
@FunctionalInterface
public interface Ease {
    /** At one speed. */
    Ease LINEAR = t -> t;

    /** Starts slowly. */
    Ease IN = t -> t * t * t;

    /** Ends slowly. */
    Ease OUT = t -> 1 - (1 - t) * (1 - t) * (1 - t);

    /** Starts and ends slowly. */
    Ease IN_OUT = t -> t * t * (3 - 2 * t);

    /** Goes a little too far, and comes back. */
    Ease OVERSHOOT = t -> 1 + (t - 1) * (t - 1) * (2.7 * (t - 1) + 1.7);

    /** Returns the share of the way, 0 at 0 and 1 at 1. */
    double apply(double share);
}
