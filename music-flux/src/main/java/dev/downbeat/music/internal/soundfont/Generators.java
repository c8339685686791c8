package dev.downbeat.music.internal.soundfont;

import dev.downbeat.music.internal.PortableMaths;

/**
 * The numbers of a zone's settings, as in section 8.1 of the SoundFont 2.04 specification. Pitches, corners and rates
 * are in cents, times in cents of a second, and levels in tenths of a decibel.
 */
final class Generators {
    static final int START = 0;
    static final int END = 1;
    static final int LOOP_START = 2;
    static final int LOOP_END = 3;
    static final int COARSE_START = 4;
    static final int LFO_TO_PITCH = 5;
    static final int VIBRATO_TO_PITCH = 6;
    static final int SWEEP_TO_PITCH = 7;
    static final int CORNER = 8;
    static final int RESONANCE = 9;
    static final int LFO_TO_CORNER = 10;
    static final int SWEEP_TO_CORNER = 11;
    static final int COARSE_END = 12;
    static final int LFO_TO_LEVEL = 13;
    static final int PAN = 17;

    /** An oscillator's delay, which its rate follows. */
    static final int LFO = 21;

    static final int VIBRATO = 23;

    /** The first of the modulation envelope's eight settings; see {@link Contour}. */
    static final int SWEEP = 25;

    /** The first of the volume envelope's. */
    static final int LEVEL = 33;

    static final int INSTRUMENT = 41;
    static final int KEYS = 43;
    static final int VELOCITIES = 44;
    static final int COARSE_LOOP_START = 45;
    static final int FIXED_KEY = 46;
    static final int FIXED_VELOCITY = 47;
    static final int ATTENUATION = 48;
    static final int COARSE_LOOP_END = 50;
    static final int SEMITONES = 51;
    static final int CENTS = 52;
    static final int SAMPLE = 53;
    static final int LOOP_MODE = 54;
    static final int CENTS_A_KEY = 56;
    static final int EXCLUSIVE_CLASS = 57;
    static final int ROOT_KEY = 58;

    /** Not in any bank: where the balance controller acts. Those before it are. */
    static final int BALANCE = 59;

    static final int COUNT = 60;

    /** The highest corner, which is 20 kHz. */
    static final int OPEN = 13_500;

    private static final short WHOLE_RANGE = 127 << 8;
    private static final short AT_ONCE = -12_000;

    private Generators() {}

    /** A preset's settings are added to its instruments', so they start from nothing. */
    static short[] ofPreset() {
        short[] values = new short[COUNT];
        values[KEYS] = values[VELOCITIES] = WHOLE_RANGE;
        return values;
    }

    static short[] ofInstrument() {
        short[] values = ofPreset();
        values[CORNER] = OPEN;
        values[CENTS_A_KEY] = 100;
        values[FIXED_KEY] = values[FIXED_VELOCITY] = values[ROOT_KEY] = -1;
        values[LFO] = values[VIBRATO] = AT_ONCE;
        for (int stage = Contour.DELAY; stage <= Contour.RELEASE; stage++) {
            values[SWEEP + stage] = values[LEVEL + stage] = stage == Contour.SUSTAIN ? 0 : AT_ONCE;
        }
        return values;
    }

    /** Whether a preset may not set it. */
    static boolean isForInstruments(int generator) {
        return switch (generator) {
            case START, END, LOOP_START, LOOP_END, COARSE_START, COARSE_END, COARSE_LOOP_START, COARSE_LOOP_END -> true;
            case FIXED_KEY, FIXED_VELOCITY, LOOP_MODE, EXCLUSIVE_CLASS, ROOT_KEY -> true;
            default -> false;
        };
    }

    /** Corners and rates are counted in cents from the frequency of key 0. */
    static double hertz(double cents) {
        return 440 * PortableMaths.exp2((cents - 6900) / 1200);
    }

    static double within(double value, double least, double most) {
        return value < least ? least : value > most ? most : value;
    }
}
