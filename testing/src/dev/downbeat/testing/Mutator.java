package dev.downbeat.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages samples as files get damaged, and as people mistype. It works on text in which a character is a byte. */
final class Mutator {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
    private static final Pattern WORD = Pattern.compile("\\w+");
    private static final Pattern LINE = Pattern.compile("(?m)^[^\n]*+\n");

    private static final List<String> NUMBERS = List.of(
            ("0 -1 1 3 255 65536 1000000 2147483647 -2147483648 4294967296 9223372036854775807 99999999999999999999"
                            + " 0.0000001 -0.5 1e9 1e308 1e-320 1e999999999 NaN Infinity 1/0 1,5 0x10 .")
                    .split(" ", -1));

    /** The ends of the ranges of binary fields, in both byte orders. */
    private static final List<String> FIELDS = List.of(
            "\0",
            "\0\0\0\0",
            "\177",
            "\200",
            "\377",
            "\377\377",
            "\377\377\377\377",
            "\177\377\377\377",
            "\377\377\377\177");

    /** Punctuation, line ends, an escape, and the UTF-8 of an accent, a line separator and a byte-order mark. */
    private static final List<String> MARKS = List.of(
            " |\t|\n|\r|\0|\033|,|;|:|=|#|\"|'|\\|/|-|.|*|@|!|?|(|)|[|]|{|}|<|>|&|%|\303\251|\342\200\250|\357\273\277"
                    .split("\\|", -1));

    private final List<String> samples;
    private final Random random;

    Mutator(List<byte[]> samples, Random random) {
        this.samples =
                samples.stream().map(bytes -> new String(bytes, ISO_8859_1)).toList();
        this.random = random;
    }

    /** Mostly one change, which leaves enough intact to get deep into a parser. */
    byte[] next() {
        String text = any(samples);
        do {
            text = change(text);
        } while (random.nextInt(5) < 2);
        return text.getBytes(ISO_8859_1);
    }

    private String change(String text) {
        // Headers matter most, so a third of the changes are near the start.
        int at = random.nextInt(1 + (random.nextInt(3) == 0 ? Math.min(64, text.length()) : text.length()));
        int end = Math.min(text.length(), at + 1 + random.nextInt(1 << random.nextInt(7)));
        return switch (random.nextInt(12)) {
            case 0 -> text.substring(0, at);
            case 1 -> splice(text, at, end, "");
            case 2 -> splice(text, at, at, text.substring(at, end).repeat(1 << random.nextInt(11)));
            case 3 -> splice(text, at, at, any(MARKS));
            case 4 -> overwrite(text, at, any(FIELDS));
            case 5 -> overwrite(text, at, Character.toString(random.nextInt(256)));
            case 6 ->
                at == end ? text : overwrite(text, at, Character.toString(text.charAt(at) ^ (1 << random.nextInt(8))));
            case 7 -> replace(text, WORD, borrowed(WORD));
            case 8 -> replace(text, LINE, "");
            case 9 -> replace(text, LINE, borrowed(LINE) + borrowed(LINE));
            default -> replace(text, NUMBER, any(NUMBERS));
        };
    }

    private String replace(String text, Pattern part, String with) {
        List<MatchResult> found = part.matcher(text).results().toList();
        if (found.isEmpty()) {
            return text + with;
        }
        MatchResult chosen = any(found);
        return splice(text, chosen.start(), chosen.end(), with);
    }

    private String borrowed(Pattern part) {
        List<MatchResult> found = part.matcher(any(samples)).results().toList();
        return found.isEmpty() ? "" : any(found).group();
    }

    private static String overwrite(String text, int at, String with) {
        return splice(text, at, Math.min(text.length(), at + with.length()), with);
    }

    private static String splice(String text, int from, int to, String with) {
        return text.substring(0, from) + with + text.substring(to);
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
