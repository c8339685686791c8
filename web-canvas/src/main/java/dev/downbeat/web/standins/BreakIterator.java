package dev.downbeat.web.standins;

import java.util.Locale;

/** Lines break after spaces and hyphens, and between the characters of Chinese and Japanese. */
public final class BreakIterator {
    private String text = "";
    private int at;

    public static BreakIterator getLineInstance(Locale locale) {
        return new BreakIterator();
    }

    public void setText(String whole) {
        text = whole;
    }

    public int next() {
        if (at == text.length()) {
            return -1;
        }
        do {
            at++;
        } while (at < text.length() && !breaks(text.charAt(at - 1), text.charAt(at)));
        return at;
    }

    private static boolean breaks(char before, char after) {
        return after != ' ' && (before == ' ' || before == '-' || (after >= 0x3040 && after < 0xa000));
    }
}
