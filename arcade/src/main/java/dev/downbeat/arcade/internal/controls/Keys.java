package dev.downbeat.arcade.internal.controls;

import dev.downbeat.world.input.Control;
import io.vavr.collection.Seq;
import java.util.Locale;
import java.util.regex.Pattern;

/** The names of keys: the mouse's, and those of AWT's {@code KeyEvent} without the {@code VK_}, in any case, with or without underscores. */
public final class Keys {
    private static final Pattern NAMES = Pattern.compile("""
            [A-Z0-9] | NUMPAD\\d | F([1-9]|1\\d|2[0-4]) | (KP)?(LEFT|RIGHT|UP|DOWN) | PAGE(UP|DOWN) | (CAPS|NUM|SCROLL|KANA)LOCK
            | ENTER|BACKSPACE|TAB|ESCAPE|SPACE|END|HOME|INSERT|DELETE|PAUSE|PRINTSCREEN|CANCEL|CLEAR|BEGIN|HELP
            | SHIFT|CONTROL|ALT|ALTGRAPH|META|WINDOWS|CONTEXTMENU|COMPOSE|CUT|COPY|PASTE|UNDO|AGAIN|FIND|PROPS|STOP
            | MULTIPLY|ADD|SEPARATOR|SUBTRACT|DECIMAL|DIVIDE|COMMA|MINUS|PLUS|PERIOD|(BACK)?SLASH|(SEMI)?COLON|EQUALS
            | (OPEN|CLOSE)BRACKET|BRACE(LEFT|RIGHT)|(LEFT|RIGHT)PARENTHESIS|(BACK)?QUOTE|QUOTEDBL|LESS|GREATER|AMPERSAND
            | ASTERISK|AT|CIRCUMFLEX|DOLLAR|EUROSIGN|(INVERTED)?EXCLAMATIONMARK|NUMBERSIGN|UNDERSCORE
            | DEAD(GRAVE|(DOUBLE)?ACUTE|CIRCUMFLEX|TILDE|MACRON|BREVE|ABOVE(DOT|RING)|DIAERESIS|CARON|CEDILLA|OGONEK|IOTA)
            | DEAD(SEMI)?VOICEDSOUND|FINAL|(NON)?CONVERT|ACCEPT|MODECHANGE|KANA|KANJI|ALPHANUMERIC|(FULL|HALF)WIDTH
            | (JAPANESE)?(KATAKANA|HIRAGANA)|JAPANESEROMAN|ROMANCHARACTERS|ALLCANDIDATES|PREVIOUSCANDIDATE|CODEINPUT
            | INPUTMETHODONOFF | MOUSE(LEFT|RIGHT|MIDDLE|BACK|FORWARD) | WHEEL(UP|DOWN)""", Pattern.COMMENTS);

    private Keys() {}

    /** Returns the one spelling by which keys are compared. */
    public static String plain(String name) {
        return name.replace("_", "").replace(" ", "").toUpperCase(Locale.ROOT).replace("SEPARATER", "SEPARATOR");
    }

    public static boolean exists(String name) {
        return NAMES.matcher(plain(name)).matches();
    }

    /** Throws {@link IllegalArgumentException} if one of these controls has a key that does not exist. */
    public static void check(Seq<Control> controls) {
        controls.flatMap(Control::keys).find(name -> !exists(name)).forEach(name -> {
            throw new IllegalArgumentException(
                    "\"" + name
                            + "\" is not a key; use KeyEvent's names without VK_, such as A, 1, Left, Space, Comma or F5, or Mouse_Left or Wheel_Up");
        });
    }
}
