package dev.downbeat.examples.duel;

import dev.downbeat.world.World;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.picture.Align;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;

/** How each move is shown: it has one colour, one shape and one key, wherever it appears. */
final class Signs {
    private static final Picture ARROW =
            Picture.polygon(13, 0, 0, -12, 0, -5, -12, -5, -12, 5, 0, 5, 0, 12).filled();
    private static final Picture SPACE_BAR = Picture.polygon(-14, -6, -9, -6, -9, 1, 9, 1, 9, -6, 14, -6, 14, 7, -14, 7)
            .filled();
    private static final Picture WAVE = Picture.polygon(
            -34, 28, -23, -2, -24, -19, -11, -14, -2, -36, 10, -13, 24, -21, 23, 0, 38, -2, 33, 16, 44, 28);
    private static final Picture BLADE = Picture.polygon(-38, 0, -12, -23, 30, -25, 21, 0, 30, 25, -12, 23);

    private Signs() {}

    static Colour colour(Move move) {
        return Colour.rgb(
                switch (move) {
                    case JUMP -> 0xFF7A45;
                    case PARRY -> 0xFFE45C;
                    case LOW -> 0xFF7AE0;
                    case HIGH -> 0x5CE8FF;
                });
    }

    static Picture shape(Move move) {
        return switch (move) {
            case JUMP -> WAVE;
            case PARRY -> BLADE;
            case LOW, HIGH -> Picture.circle(25);
        };
    }

    /** The first player's key, small enough to go on an attack. */
    static Picture mark(World<State> world, Move move) {
        String key = world.input().prompt(move.control(1));
        return key.equals("SPACE") ? SPACE_BAR : label(key, Math.min(20, 20 * 38 / Hud.FONT.width(key, 20)));
    }

    /** A key of the keyboard or a button of the pad, 36 high. */
    static Picture key(World<State> world, Control control, Colour colour) {
        String key = world.input().prompt(control);
        double width = keyWidth(world, control);
        return Picture.group(
                Art.box(-width / 2, -14, width, 36).colour(colour.towards(Art.INK, 0.55)),
                Art.box(-width / 2, -18, width, 35).colour(colour),
                label(key, key.length() == 1 ? 18 : 14).colour(Art.INK));
    }

    static Picture offer(World<State> world, Control control, String what) {
        return offer(world, control, what, Art.CREAM);
    }

    /** A key, and on its right what it does. They meet at the origin. */
    static Picture offer(World<State> world, Control control, String what, Colour colour) {
        return Picture.group(
                key(world, control, colour).at(-keyWidth(world, control) / 2 - 7, 0),
                Hud.text(what, 18, colour, Align.LEFT).at(7, 0));
    }

    private static double keyWidth(World<State> world, Control control) {
        String key = world.input().prompt(control);
        return key.length() == 1 ? 38 : Hud.FONT.width(key, 14) + 22;
    }

    /** Arrows are drawn, since the font has none. */
    private static Picture label(String key, double size) {
        int quarters = "→↓←↑".indexOf(key);
        return quarters < 0 ? Hud.FONT.text(key, size) : ARROW.rotated(quarters * Math.PI / 2);
    }
}
