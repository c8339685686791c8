package dev.downbeat.music.internal.midi;

import java.util.Arrays;

/** Places in the array of a channel's values: MIDI's 128 controllers, and then its wheel, pressure and tuning. */
public final class Controllers {
    public static final int MODULATION = 1;
    public static final int VOLUME = 7;
    public static final int BALANCE = 8;
    public static final int PAN = 10;
    public static final int EXPRESSION = 11;

    /** Above 0 for a note that has been told to stop at once. */
    public static final int SILENCE = 120;

    public static final int PRESSURE = 128;
    public static final int WHEEL = 129;
    public static final int WHEEL_CENTS = 130;
    public static final int FINE_CENTS = 131;
    public static final int COARSE_CENTS = 132;

    /** The pressure on a note's own key. A change names the key, by a place that many further on. */
    public static final int KEY_PRESSURE = 133;

    /** How a channel starts. Never written to. */
    @SuppressWarnings("MutablePublicArray")
    public static final int[] AT_REST = new int[KEY_PRESSURE + 1];

    static final int BANK = 0;
    static final int SLIDE_TIME = 5;
    static final int DATA = 6;
    static final int FINE_BANK = 32;
    static final int FINE_SLIDE_TIME = 37;
    static final int FINE_DATA = 38;
    static final int SUSTAIN = 64;
    static final int SLIDES = 65;
    static final int SOSTENUTO = 66;
    static final int FINE_UNREGISTERED = 98;
    static final int UNREGISTERED = 99;
    static final int FINE_PARAMETER = 100;
    static final int PARAMETER = 101;
    static final int RESET = 121;
    static final int NOTES_OFF = 123;

    private static final int FIRST_OF_SOUND = 70;
    private static final int LAST_OF_SOUND = 79;

    static {
        Arrays.fill(AT_REST, FIRST_OF_SOUND, LAST_OF_SOUND + 1, 64);
        AT_REST[VOLUME] = 100;
        AT_REST[BALANCE] = AT_REST[PAN] = 64;
        AT_REST[EXPRESSION] = AT_REST[PARAMETER] = AT_REST[FINE_PARAMETER] = 127;
        AT_REST[WHEEL] = 8192;
        AT_REST[WHEEL_CENTS] = 200;
    }

    private Controllers() {}

    /** Whether a controller is a value that an instrument may follow, and not a command or a part of one. */
    public static boolean isContinuous(int controller) {
        return switch (controller) {
            case BANK, DATA, FINE_BANK, FINE_DATA, FINE_UNREGISTERED, UNREGISTERED, FINE_PARAMETER, PARAMETER -> false;
            default -> controller < SILENCE;
        };
    }

    /** Whether "reset all controllers" reaches it. The mix and the tuning stay. */
    static boolean isReset(int place) {
        return switch (place) {
            case BANK, VOLUME, BALANCE, PAN, WHEEL_CENTS, FINE_CENTS, COARSE_CENTS -> false;
            default -> (place < FIRST_OF_SOUND || place > LAST_OF_SOUND) && (place < 91 || place > 95);
        };
    }
}
