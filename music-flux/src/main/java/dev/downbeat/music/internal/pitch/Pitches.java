package dev.downbeat.music.internal.pitch;

import io.vavr.control.Option;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Note names, such as {@code eb3}, as MIDI numbers. {@code c4} is 60. */
public final class Pitches {
    /** The octave of a name that gives none. */
    public static final int USUAL_OCTAVE = 3;

    private static final Pattern NAME = Pattern.compile("([a-g])(#{0,2}|b{1,2})([0-8]?)");
    private static final String LETTERS = "c d ef g a b";

    private Pitches() {}

    /** The pitch of a name, in the given octave unless it has its own; none if it is not a note's name. */
    public static Option<Integer> named(String name, int octave) {
        Matcher parts = NAME.matcher(name.toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            return Option.none();
        }
        int accidentals = parts.group(2).length() * (parts.group(2).startsWith("b") ? -1 : 1);
        int itsOctave = parts.group(3).isEmpty() ? octave : Integer.parseInt(parts.group(3));
        return Option.some(c(itsOctave) + LETTERS.indexOf(parts.group(1)) + accidentals);
    }

    public static int c(int octave) {
        return 12 * (octave + 1);
    }

    /** Moves a pitch by whole octaves into MIDI's range. */
    static int folded(long pitch) {
        long folded = pitch > 127 ? 127 - Math.floorMod(127 - pitch, 12) : pitch;
        return (int) (folded < 0 ? Math.floorMod(folded, 12) : folded);
    }
}
