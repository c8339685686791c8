package dev.downbeat.examples.parsec;

import dev.downbeat.world.input.Control;

/** How fast the ship climbs and dives: slow for the tunnel, fast for a fight. */
public enum Lift {
    SLOW(1, 55),
    MEDIUM(2, 130),
    FAST(3, 220);

    final int number;
    final double speed;

    @SuppressWarnings("ImmutableEnumChecker") // A control is immutable.
    final Control control;

    Lift(int number, double speed) {
        this.number = number;
        this.speed = speed;
        this.control = Control.named("lift " + number, String.valueOf(number), "Numpad" + number);
    }
}
