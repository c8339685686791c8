package dev.downbeat.web.page;

import dev.downbeat.arcade.internal.controls.Keys;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** From a browser's names for keys to the engine's. */
final class KeyNames {
    private static final String MARKS = ",.-=/\\;'[]`+ ";
    private static final Seq<String> MARKS_NAMES = List.of(
            "COMMA PERIOD MINUS EQUALS SLASH BACK_SLASH SEMICOLON QUOTE OPEN_BRACKET CLOSE_BRACKET BACK_QUOTE PLUS SPACE"
                    .split(" ", -1));
    private static final Map<String, String> RENAMED = Map.of(
            "Equal", "EQUALS",
            "BracketLeft", "OPEN_BRACKET",
            "BracketRight", "CLOSE_BRACKET",
            "Backslash", "BACK_SLASH",
            "Backquote", "BACK_QUOTE",
            "Backspace", "BACK_SPACE");
    private static final Map<String, String> TYPED =
            Map.of("Enter", "\n", "Backspace", "\b", "Tab", "\t", "Escape", "\033", "Delete", "\177");
    private static final Pattern DECORATION =
            Pattern.compile("^(Key|Digit|Arrow|Numpad(?=\\D))|(?<=Shift|Control|Alt|Meta)(Left|Right)$");

    private KeyNames() {}

    /** Best first: its label, and then the key in its place on a US keyboard. */
    static Seq<String> of(String label, String place) {
        int mark = label.length() == 1 ? MARKS.indexOf(label) : -1;
        Seq<String> names =
                place.matches("Numpad\\d") ? List.of(place, label, place.substring(6)) : List.of(label, place);
        return (mark < 0 ? names : names.prepend(MARKS_NAMES.get(mark)))
                .map(name -> RENAMED.getOrDefault(name, DECORATION.matcher(name).replaceAll("")))
                .map(name -> name.toUpperCase(Locale.ROOT))
                .filter(Keys::exists)
                .distinct();
    }

    static String typedBy(String label) {
        return label.codePointCount(0, label.length()) == 1 ? label : TYPED.getOrDefault(label, "");
    }
}
