package dev.downbeat.streams.internal.notation;

import dev.downbeat.streams.internal.pattern.Load;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A place in a pattern's text, and the tokens that can be taken there. It always rests on a token or at the end. */
final class Cursor {
    private static final String SPACE = " \t\r\n\u00a0";
    private static final String WORD_SIGNS = "~-#.^_";

    private final String text;
    private int index;

    Cursor(String text) {
        this.text = text;
        moveTo(0);
    }

    int index() {
        return index;
    }

    boolean atEnd() {
        return index == text.length();
    }

    /** Returns the next character, or 0 at the end. */
    char peek() {
        return charAt(index);
    }

    boolean followsSpace() {
        return index > 0 && isSpace(index - 1);
    }

    boolean take(char sign) {
        boolean there = !atEnd() && peek() == sign;
        if (there) {
            moveTo(index + 1);
        }
        return there;
    }

    void expect(char sign, String expected) {
        if (!take(sign)) {
            throw unexpected(expected);
        }
    }

    boolean atTerm() {
        return startsTerm(index);
    }

    /** Takes the dots of a range. With nothing after them to count to, they are a word instead. */
    boolean takeRangeDots() {
        boolean there = text.startsWith("..", index) && startsTerm(afterSpace(index + 2));
        if (there) {
            moveTo(index + 2);
        }
        return there;
    }

    String takeWord() {
        return takeUpTo(wordEnd(index));
    }

    /** Takes a sign such as {@code @}, and returns the number that touches it, if one does. */
    @Nullable
    String takeSignAndNumber() {
        int start = index + 1;
        int digits = charAt(start) == '-' ? start + 1 : start;
        int end = digitsEnd(digits);
        if (end == digits) {
            moveTo(start);
            return null;
        }
        index = start;
        return takeUpTo(charAt(end) == '.' && digitsEnd(end + 1) > end + 1 ? digitsEnd(end + 1) : end);
    }

    BadNotation unexpected(String expected) {
        return new BadNotation(index, "expected " + expected + ", but found " + found());
    }

    BadNotation errorAt(int place, String reason) {
        return new BadNotation(place, reason);
    }

    /** Builds something, and reports a bad value or a broken limit as an error at a place in the text. */
    <T> T blaming(int place, Supplier<T> build) {
        try {
            return build.get();
        } catch (IllegalArgumentException e) {
            throw errorAt(place, String.valueOf(e.getMessage()));
        } catch (ArithmeticException e) {
            throw errorAt(place, String.valueOf(Load.tooFine().getMessage()));
        }
    }

    private String found() {
        if (atEnd()) {
            return "the end";
        }
        int character = text.codePointAt(index);
        boolean printable = character > ' ' && character < 0x7f;
        return printable || Character.isLetter(character)
                ? '"' + Character.toString(character) + '"'
                : String.format("U+%04X", character);
    }

    private boolean startsTerm(int place) {
        char first = charAt(place);
        int length = wordEnd(place) - place;
        return first == '[' || first == '<' || first == '{' || length > (first == '.' || first == '_' ? 1 : 0);
    }

    /** Stops one past the longest value allowed, which is enough to refuse the word. */
    private int wordEnd(int start) {
        int end = start;
        while (end < text.length()
                && end - start <= Operators.MAX_VALUE_LENGTH
                && isWordCharacter(text.codePointAt(end))) {
            end += Character.charCount(text.codePointAt(end));
        }
        return end;
    }

    private int digitsEnd(int start) {
        int end = start;
        while (isDigit(charAt(end))) {
            end++;
        }
        return end;
    }

    private String takeUpTo(int end) {
        String token = Operators.checkedValue(text.substring(index, end));
        moveTo(end);
        return token;
    }

    private void moveTo(int place) {
        index = afterSpace(place);
    }

    private int afterSpace(int place) {
        int end = place;
        while (isSpace(end)) {
            end++;
        }
        return end;
    }

    private boolean isSpace(int place) {
        return SPACE.indexOf(charAt(place)) >= 0;
    }

    private char charAt(int place) {
        return place < text.length() ? text.charAt(place) : 0;
    }

    private static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    private static boolean isWordCharacter(int character) {
        return Character.isLetter(character)
                || Character.getType(character) == Character.LETTER_NUMBER
                || isDigit(character)
                || WORD_SIGNS.indexOf(character) >= 0;
    }
}
