package dev.downbeat.world.replay.internal;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A message's text on one line of a replay: in single quotes, with a percent sign and four hex digits for what is unsafe. */
final class MessageText {
    private static final Pattern ESCAPE = Pattern.compile("%(\\p{XDigit}{4})");

    private MessageText() {}

    static String quoted(String text) {
        StringBuilder line = new StringBuilder("'");
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            boolean plain = next != '%' && ((next >= ' ' && next <= '~') || Character.isLetter(next));
            line.append(plain ? String.valueOf(next) : "%" + HexFormat.of().toHexDigits(next));
        }
        return line.append('\'').toString();
    }

    static String unquoted(String quoted) {
        if (quoted.length() < 2 || !quoted.endsWith("'")) {
            throw new IllegalArgumentException("the message has no closing quote");
        }
        return ESCAPE.matcher(quoted.substring(1, quoted.length() - 1))
                .replaceAll(escape ->
                        Matcher.quoteReplacement(String.valueOf((char) Integer.parseInt(escape.group(1), 16))));
    }
}
