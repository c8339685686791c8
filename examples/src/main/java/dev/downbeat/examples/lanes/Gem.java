package dev.downbeat.examples.lanes;

import dev.downbeat.streams.Fraction;

/**
 * A note to be played.
 *
 * @param arrival the position at which it reaches the line
 * @param end the position until which it is held; for a tap, its arrival
 * @param held whether the player is holding it
 */
record Gem(Lane lane, Fraction arrival, Fraction end, boolean held) {
    boolean isHold() {
        return end.isAfter(arrival);
    }

    Gem taken() {
        return new Gem(lane, arrival, end, true);
    }
}
