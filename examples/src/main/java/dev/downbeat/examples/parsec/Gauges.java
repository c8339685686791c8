package dev.downbeat.examples.parsec;

/**
 * The ship's instruments.
 *
 * @param fuel from 1, a full tank, down to 0
 * @param heat the laser's, from 0 up to 1, at which the ship blows up
 */
record Gauges(double fuel, double heat) {
    static final Gauges FRESH = new Gauges(1, 0);

    private static final double SECONDS_OF_FUEL = 80;
    private static final double SECONDS_TO_COOL = 4;
    private static final double HEAT_OF_A_SHOT = 0.055;

    Gauges after(double seconds) {
        return new Gauges(Math.max(0, fuel - seconds / SECONDS_OF_FUEL), Math.max(0, heat - seconds / SECONDS_TO_COOL));
    }

    Gauges afterShot() {
        return new Gauges(fuel, heat + HEAT_OF_A_SHOT);
    }

    /** Takes back the heat of two shots. */
    Gauges vented() {
        return new Gauges(fuel, Math.max(0, heat - 2 * HEAT_OF_A_SHOT));
    }

    Gauges refuelled(double more) {
        return new Gauges(Math.min(1, fuel + more), heat);
    }

    boolean isLowOnFuel() {
        return fuel < 0.4;
    }

    Alert alert() {
        if (heat > 0.65) {
            return Alert.OVERHEATING;
        }
        if (fuel == 0) {
            return Alert.OUT_OF_FUEL;
        }
        return isLowOnFuel() ? Alert.LOW_FUEL : Alert.NONE;
    }
}
