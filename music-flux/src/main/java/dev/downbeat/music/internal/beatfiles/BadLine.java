package dev.downbeat.music.internal.beatfiles;

/** A fault on one line of a list of beats. */
final class BadLine extends IllegalArgumentException {
    private static final int LONGEST_QUOTE = 30;

    private final int line;

    BadLine(int line, String value, String complaint) {
        super("line " + line + ": \"" + shortened(value).replaceAll("\\p{Cntrl}", " ") + "\" " + complaint);
        this.line = line;
    }

    int line() {
        return line;
    }

    private static String shortened(String value) {
        return value.length() > LONGEST_QUOTE ? value.substring(0, LONGEST_QUOTE) + "..." : value;
    }
}
