package dev.downbeat.music.internal.soundfont;

import dev.downbeat.music.internal.midi.Controllers;
import java.util.ArrayList;
import java.util.List;

/**
 * Adds to one of a zone's settings, by an amount that is scaled by two sources, such as the velocity and a controller.
 * A source is packed as in section 8.2 of the specification.
 */
record Modulator(int source, int target, int amount, int scaler, boolean absolute) {
    private static final int NONE = 0;
    private static final int VELOCITY = 2;
    private static final int KEY = 3;
    private static final int KEY_PRESSURE = 10;
    private static final int PRESSURE = 13;
    private static final int WHEEL = 14;
    private static final int WHEEL_RANGE = 16;
    private static final int CONTROLLER = 1 << 7;
    private static final int FALLING = 1 << 8;
    private static final int BOTH_WAYS = 1 << 9;
    private static final int CONCAVE = 1 << 10;
    private static final int CONVEX = 2 << 10;
    private static final int SWITCH = 3 << 10;
    private static final int FADER = FALLING | CONCAVE;

    /** An attenuation of 96 dB times this makes a level that goes with the square of a fader's place. */
    private static final double[] CURVE = new double[129];

    /** The specification's own, which closes the filter on soft notes. Banks are made on players that leave it out. */
    private static final Modulator VELOCITY_TO_CORNER =
            new Modulator(VELOCITY | FALLING, Generators.CORNER, -2400, VELOCITY | SWITCH, false);

    /** What every instrument has, unless it gives one that is alike. */
    static final List<Modulator> DEFAULTS = List.of(
            of(VELOCITY | FADER, Generators.ATTENUATION, 960),
            of(PRESSURE, Generators.VIBRATO_TO_PITCH, 50),
            of(CONTROLLER | Controllers.MODULATION, Generators.VIBRATO_TO_PITCH, 50),
            of(CONTROLLER | Controllers.VOLUME | FADER, Generators.ATTENUATION, 960),
            of(CONTROLLER | Controllers.EXPRESSION | FADER, Generators.ATTENUATION, 960),
            of(CONTROLLER | Controllers.PAN | BOTH_WAYS, Generators.PAN, 500),
            of(CONTROLLER | Controllers.BALANCE | BOTH_WAYS | CONCAVE, Generators.BALANCE, 960),
            new Modulator(WHEEL | BOTH_WAYS, Generators.CENTS, 12_700, WHEEL_RANGE, false));

    static {
        for (int i = 0; i < CURVE.length; i++) {
            CURVE[i] = i >= 127 ? 1 : -40.0 / 96 * StrictMath.log(1 - i / 127.0) / StrictMath.log(10);
        }
    }

    private static Modulator of(int source, int target, int amount) {
        return new Modulator(source, target, amount, NONE, false);
    }

    /** Some modulators with another, in place of any that is alike. One that cannot be followed is left out. */
    static List<Modulator> with(List<Modulator> earlier, Modulator added) {
        if (added.source == NONE
                || !isKnown(added.source)
                || !isKnown(added.scaler)
                || added.target >= Generators.BALANCE
                || added.isLike(VELOCITY_TO_CORNER)) {
            return earlier;
        }
        List<Modulator> all = new ArrayList<>(earlier);
        all.removeIf(added::isLike);
        all.add(added);
        return all;
    }

    static double convex(double x) {
        return 1 - concave(1 - x);
    }

    double valueFor(int key, int velocity, int[] controllers) {
        double value = amount * read(source, key, velocity, controllers);
        value *= scaler == NONE ? 1 : read(scaler, key, velocity, controllers);
        return absolute ? Math.abs(value) : value;
    }

    private boolean isLike(Modulator other) {
        return source == other.source && target == other.target && scaler == other.scaler;
    }

    private static boolean isKnown(int source) {
        int index = source & 127;
        boolean exists = (source & CONTROLLER) != 0
                ? Controllers.isContinuous(index)
                : List.of(NONE, VELOCITY, KEY, KEY_PRESSURE, PRESSURE, WHEEL, WHEEL_RANGE)
                        .contains(index);
        return exists && source < SWITCH + CONCAVE;
    }

    private static double read(int source, int key, int velocity, int[] controllers) {
        int index = source & 127;
        double place = switch (source & 255) {
            case NONE -> 1;
            case VELOCITY -> velocity / 128.0;
            case KEY -> key / 128.0;
            case KEY_PRESSURE -> controllers[Controllers.KEY_PRESSURE] / 128.0;
            case PRESSURE -> controllers[Controllers.PRESSURE] / 128.0;
            case WHEEL -> controllers[Controllers.WHEEL] / 16_384.0;
            case WHEEL_RANGE -> Math.min(1, controllers[Controllers.WHEEL_CENTS] / 12_700.0);
            default -> controllers[index] / 128.0;
        };
        double x = (source & FALLING) == 0 ? place : 1 - place;
        int shape = source & SWITCH;
        if (shape == SWITCH) {
            return x >= 0.5 ? 1 : (source & BOTH_WAYS) == 0 ? 0 : -1;
        }
        double signed = (source & BOTH_WAYS) == 0 ? x : 2 * x - 1;
        double size = Math.abs(signed);
        double shaped = shape == CONCAVE ? concave(size) : shape == CONVEX ? convex(size) : size;
        return signed < 0 ? -shaped : shaped;
    }

    private static double concave(double x) {
        int below = (int) (127 * x);
        return CURVE[below] + (127 * x - below) * (CURVE[below + 1] - CURVE[below]);
    }
}
