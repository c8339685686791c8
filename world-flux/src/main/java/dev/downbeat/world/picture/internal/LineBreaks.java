package dev.downbeat.world.picture.internal;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Wraps text, filling each line as far as it will go. */
public final class LineBreaks {
    /** Thai has no spaces, and needs a dictionary. Its rules for other scripts are everyone's. */
    private static final Locale THAI = Locale.forLanguageTag("th");

    private static final Pattern HAS_THAI = Pattern.compile("\\p{IsThai}");
    private static final Pattern LETTER = Pattern.compile("\\X");

    private LineBreaks() {}

    /** Returns text with breaks added so that each line fits, unless it is a single letter. */
    public static String wrap(String text, Predicate<String> fits) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : text.split("\\R", -1)) {
            wrap(paragraph, fits, lines);
        }
        return String.join("\n", lines);
    }

    private static void wrap(String paragraph, Predicate<String> fits, List<String> lines) {
        BreakIterator breaks =
                BreakIterator.getLineInstance(HAS_THAI.matcher(paragraph).find() ? THAI : Locale.ROOT);
        breaks.setText(paragraph);
        String line = "";
        for (int from = breaks.first(), to = breaks.next(); to != BreakIterator.DONE; from = to, to = breaks.next()) {
            String word = paragraph.substring(from, to);
            if (fits.test((line + word).stripTrailing())) {
                line += word;
            } else {
                if (!line.isBlank()) {
                    lines.add(line.stripTrailing());
                }
                line = fits.test(word.stripTrailing()) ? word : breakWord(word, fits, lines);
            }
        }
        lines.add(line.stripTrailing());
    }

    /** Adds all but the last piece of a word to the lines, and returns that piece. */
    private static String breakWord(String word, Predicate<String> fits, List<String> lines) {
        int from = 0;
        for (var letter = LETTER.matcher(word.stripTrailing()); letter.find(); ) {
            if (letter.start() > from && !fits.test(word.substring(from, letter.end()))) {
                lines.add(word.substring(from, letter.start()));
                from = letter.start();
            }
        }
        return word.substring(from);
    }
}
