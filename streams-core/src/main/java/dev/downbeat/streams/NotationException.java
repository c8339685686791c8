package dev.downbeat.streams;

/**
 * A pattern's text is not valid mini-notation, or is past one of its limits. The first line of the message stands
 * alone; the next two show the text with a caret under the fault:
 *
 * <pre>
 * bad pattern at column 7: expected "]", but found the end
 *   x [a b
 *         ^
 * </pre>
 */
public final class NotationException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** How many characters are shown on either side of the caret. */
    private static final int CONTEXT = 60;

    private final int index;

    NotationException(String text, int index, String reason) {
        super(describe(text, index, reason));
        this.index = index;
    }

    /** Returns where in the text the fault is, from 0. It is the text's length if the text stops too soon. */
    public int index() {
        return index;
    }

    private static String describe(String text, int index, String reason) {
        int lineStart = text.lastIndexOf('\n', index - 1) + 1;
        int lineEnd = text.indexOf('\n', index) < 0 ? text.length() : text.indexOf('\n', index);
        int from = Math.max(lineStart, index - CONTEXT);
        int to = Math.min(lineEnd, index + CONTEXT);
        String before = (from > lineStart ? "..." : "") + printable(text.substring(from, index));
        String after = printable(text.substring(index, to)) + (to < lineEnd ? "..." : "");
        long line = text.chars().limit(lineStart).filter(c -> c == '\n').count() + 1;
        String place = (text.contains("\n") ? "line " + line + ", " : "") + "column "
                + (text.codePointCount(lineStart, index) + 1);
        int width =
                before.codePoints().map(c -> Character.isIdeographic(c) ? 2 : 1).sum();
        return "bad pattern at " + place + ": " + reason + "\n  " + before + after + "\n  " + " ".repeat(width) + '^';
    }

    private static String printable(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]", " ");
    }
}
