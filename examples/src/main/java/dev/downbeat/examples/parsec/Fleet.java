package dev.downbeat.examples.parsec;

import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Sprite;

/** The craft, in pixels: {@code #} is the hull, {@code +} its shade, {@code o} a highlight and {@code *} a window. */
final class Fleet {
    static final Sprite SHIP = painted(Colour.rgb(0xC9D6F2), Colour.CYAN, """
            oo....................
            #oo...................
            +##oo.................
            .+###oooooo***........
            ..+########*****oo....
            ++###++++++########ooo
            ..+######++++++++++...
            .+###++++++...........
            ++++..................
            """);

    private static final Sprite SWOOPER = painted(Foe.SWOOPER, """
            ..........oooo#
            .......ooo###+.
            .....oo####++..
            ..ooo####++....
            o#**#######++..
            ..+++####++....
            .....++####++..
            .......+++###+.
            ..........++++#
            """);

    private static final Sprite URBITE = painted(Foe.URBITE, """
            ooooooooooo.....
            ..++++#####oo...
            .......+#####o..
            .....oo#***###o+
            ....o##*****###+
            .....++#***###++
            .......o#####+..
            ..oooo#####++...
            +++++++++++.....
            """);

    private static final Sprite LTF = painted(Foe.LTF, """
            .............oo
            ..........ooo#+
            .......ooo###+.
            ....ooo#####+..
            oooo#***#####o*
            ....+++#####+..
            .......+++###+.
            ..........+++#+
            .............++
            """);

    private static final Sprite DRAMITE = painted(Foe.DRAMITE, """
            .......oooooo..o
            .....oo######oo#
            ....o##++++###+.
            ....o#+****+##..
            oooo##+****+###o
            ....+#+****+##..
            ....+##++++###+.
            .....++######++#
            .......++++++..+
            """);

    private static final Sprite SAUCER = painted(Foe.SAUCER, """
            ......****......
            .....******.....
            ....o******o....
            ..oooooooooooo..
            oo############oo
            #*##*##**##*##*#
            .++##########++.
            ...++++++++++...
            .....+....+.....
            """);

    private static final Sprite BYNITE = painted(Foe.BYNITE, """
            ..ooooo....ooo..
            .....+#oooo###o.
            ......+######++.
            ....oo##**###+..
            oooo###****###oo
            ....++##**###+..
            ......o######oo.
            .....o#++++###+.
            ..+++++....+++..
            """);

    private static final Sprite ASTEROID = painted(Foe.ASTEROID, """
            .....oooo......
            ...oo####ooo...
            ..o#########o..
            .o###++######+.
            .o##++++#####+.
            o###+++o######+
            o####oo###++##+
            o########+++o#+
            .o########oo##+
            .o##++#######+.
            .o##+o######++.
            ..+########++..
            ...++###++++...
            .....++++......
            """);

    private Fleet() {}

    static Sprite of(Foe foe) {
        return switch (foe) {
            case SWOOPER -> SWOOPER;
            case URBITE -> URBITE;
            case LTF -> LTF;
            case DRAMITE -> DRAMITE;
            case SAUCER -> SAUCER;
            case BYNITE -> BYNITE;
            case ASTEROID -> ASTEROID;
        };
    }

    static Colour colour(Foe foe) {
        return switch (foe) {
            case SWOOPER -> Colour.MAGENTA;
            case URBITE -> Colour.GREEN;
            case LTF -> Colour.ORANGE;
            case DRAMITE -> Colour.RED;
            case SAUCER -> Colour.YELLOW;
            case BYNITE -> Colour.BLUE;
            case ASTEROID -> Colour.rgb(0xB08D6E);
        };
    }

    private static Sprite painted(Foe foe, String rows) {
        return painted(colour(foe), Colour.rgb(0xD8FBFF), rows);
    }

    private static Sprite painted(Colour hull, Colour windows, String rows) {
        return Sprite.parse(
                rows, "#+o*", hull, hull.towards(Colour.BLACK, 0.45), hull.towards(Colour.WHITE, 0.5), windows);
    }
}
