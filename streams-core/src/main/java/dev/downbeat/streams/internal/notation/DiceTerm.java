package dev.downbeat.streams.internal.notation;

import dev.downbeat.streams.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;

/** One part of a roll such as {@code 2d6+3}: some dice, or with no sides a plain number. */
public record DiceTerm(int sign, int count, int sides) {
    private static final int MAX_LENGTH = 100;
    private static final int MAX_DICE = 1_000;
    private static final int MAX_NUMBER = 1_000_000;
    private static final java.util.regex.Pattern TERM = java.util.regex.Pattern.compile(
            "\\s*(?<sign>[+-]?)\\s*(?:(?<count>[1-9]\\d{0,8})?[dD](?<sides>[1-9]\\d{0,8})|(?<number>\\d{1,9}))\\s*");

    public static List<DiceTerm> parse(String notation) {
        if (notation.length() > MAX_LENGTH) {
            throw new IllegalArgumentException(
                    "a dice roll of " + notation.length() + " characters is too long; the limit is " + MAX_LENGTH);
        }
        var terms = new ArrayList<DiceTerm>();
        Matcher match = TERM.matcher(notation);
        int dice = 0;
        do {
            if (!match.lookingAt() || (!terms.isEmpty() && match.group("sign").isEmpty())) {
                throw new IllegalArgumentException('"' + notation + "\" is not a dice roll; try 2d6+3, d20 or 3D8 - 1");
            }
            DiceTerm term = of(match);
            dice += term.sides == 0 ? 0 : term.count;
            if (dice > MAX_DICE || Math.max(term.count, term.sides) > MAX_NUMBER) {
                throw new IllegalArgumentException('"' + notation + "\" is too large a roll; the limits are " + MAX_DICE
                        + " dice, and " + MAX_NUMBER + " for sides and numbers");
            }
            terms.add(term);
        } while (match.region(match.end(), notation.length()).regionStart() < notation.length());
        return terms;
    }

    public int rolledWith(Dice dice) {
        if (sides == 0) {
            return sign * count;
        }
        int total = 0;
        for (int i = 0; i < count; i++) {
            total += dice.between(1, sides);
        }
        return sign * total;
    }

    private static DiceTerm of(Matcher match) {
        int sign = match.group("sign").equals("-") ? -1 : 1;
        if (match.group("number") != null) {
            return new DiceTerm(sign, Integer.parseInt(match.group("number")), 0);
        }
        int count = match.group("count") == null ? 1 : Integer.parseInt(match.group("count"));
        return new DiceTerm(sign, count, Integer.parseInt(match.group("sides")));
    }
}
