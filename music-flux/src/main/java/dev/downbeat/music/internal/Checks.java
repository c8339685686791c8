package dev.downbeat.music.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** The ranges of the numbers that notes, layers and voices share. */
public final class Checks {
    private static final Duration LONGEST = Duration.ofHours(1);

    private Checks() {}

    public static double within(double value, int least, int most, String what) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(value + " is not " + what + "; try " + least + " to " + most);
        }
        return value;
    }

    public static double gain(double gain) {
        return within(gain, 0, 100, "a gain");
    }

    public static double pitch(double midi) {
        return within(midi, 0, 127, "a MIDI pitch");
    }

    public static int velocity(double velocity) {
        return (int) Math.round(within(velocity, 1, 127, "a velocity"));
    }

    public static Path file(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new IllegalArgumentException(file + (Files.exists(file) ? " is not a file" : " does not exist"));
        }
        return file;
    }

    public static double hertz(double hertz) {
        return within(hertz, 20, 20_000, "a frequency in hertz");
    }

    public static int octave(int octave) {
        if (octave < 0 || octave > 8) {
            throw new IllegalArgumentException(octave + " is not an octave; try 0 to 8, where middle C is in 4");
        }
        return octave;
    }

    /** A pan is often worked out from a place on the screen, which may be just off it, so it is clamped. */
    public static double pan(double pan) {
        return within(Math.max(-1, Math.min(1, pan)), -1, 1, "a pan");
    }

    public static double seconds(Duration length) {
        if (length.isNegative() || length.compareTo(LONGEST) > 0) {
            throw new IllegalArgumentException(length + " is not a length of sound; try 0 to 1 hour");
        }
        return (double) length.toNanos() / 1e9;
    }
}
