package dev.downbeat.music.internal.chartfiles;

import dev.downbeat.streams.internal.UserText;
import java.util.regex.Pattern;

/** The numbers of the text formats. */
final class Numerals {
    private static final Pattern DECIMAL = Pattern.compile("[-+]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?+\\d{1,3})?+");

    private Numerals() {}

    /** {@code role} finishes the sentence "... is not". */
    static double read(String text, String role) {
        String bare = text.strip();
        double value = bare.length() < 400 && DECIMAL.matcher(bare).matches() ? Double.parseDouble(bare) : Double.NaN;
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException(UserText.quoted(bare) + " is not " + role);
        }
        return value;
    }
}
