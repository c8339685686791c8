package dev.downbeat.examples.duel;

import dev.downbeat.world.World;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.picture.Align;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** How each move is shown: it has one colour, one shape and one key, wherever it appears. */
final class Signs {
    /** Some keys, and on their right what they do. */
    record Offer(String what, Colour colour, Seq<Control> controls) {
        static Offer of(String what, Colour colour, Control... controls) {
            return new Offer(what, colour, Array.of(controls));
        }
    }

    private static final double GAP = 44;

    private static final Picture ARROW =
            Picture.polygon(13, 0, 0, -12, 0, -5, -12, -5, -12, 5, 0, 5, 0, 12).filled();
    private static final Picture SPACE_BAR = Picture.polygon(
                    -14, -2, -9, -2, -9, 5, 9, 5, 9, -2, 14, -2, 14, 11, -14, 11)
            .filled();
    private static final Picture WAVE =
            Picture.polygon(-36, 28, -25, 0, -26, -17, -12, -13, 0, -30, 12, -13, 26, -17, 25, 0, 36, 28);
    private static final Picture BELL = Picture.polygon(
            0, -27, 11, -24, 18, -16, 21, -2, 23, 10, 30, 20, 8, 20, 5, 27, -5, 27, -8, 20, -30, 20, -23, 10, -21, -2,
            -18, -16, -11, -24);
    private static final Picture BLOCK =
            Picture.polygon(-18, -23, 18, -23, 24, -17, 24, 17, 18, 23, -18, 23, -24, 17, -24, -17);

    private Signs() {}

    /** They differ in lightness too, so they stay apart for an eye that cannot tell red from green. */
    static Colour colour(Move move) {
        return Colour.rgb(
                switch (move) {
                    case HIGH -> 0xB8F4FF;
                    case PARRY -> 0xFFE23D;
                    case LOW -> 0x7B7BFF;
                    case JUMP -> 0xF0552E;
                });
    }

    static Picture shape(Move move) {
        return switch (move) {
            case HIGH -> Picture.circle(25);
            case PARRY -> BELL;
            case LOW -> BLOCK;
            case JUMP -> WAVE;
        };
    }

    /** The first player's key, small enough to go on an attack: a long name gives its initials, or its first letters. */
    static Picture mark(World<State> world, Move move) {
        String key = world.input().prompt(move.control(1));
        String brief = key.matches("[A-Z]{4,}")
                ? key.substring(0, 3)
                : key.length() <= 3 ? key : key.replaceAll("([A-Z])[A-Z]* ?", "$1");
        return key.equals("SPACE") ? SPACE_BAR : label(brief, Math.min(20, 20 * 34 / Hud.FONT.width(brief, 20)));
    }

    /** Offers side by side about the origin, made smaller if the keys' names would take them past a width. */
    static Picture row(World<State> world, double widest, Seq<Offer> offers) {
        Seq<Double> lefts = offers.scanLeft(0.0, (left, offer) -> left + width(world, offer) + GAP);
        double width = lefts.last() - GAP;
        return Picture.group(offers.zipWith(
                        lefts, (offer, left) -> drawn(world, offer).at(left - width / 2, 0)))
                .scaled(Math.min(1, widest / width));
    }

    private static Picture drawn(World<State> world, Offer offer) {
        Seq<Double> lefts = keyLefts(world, offer);
        return Picture.group(
                Picture.group(offer.controls.zipWith(
                        lefts,
                        (control, left) -> key(world, control, offer.colour).at(left, 0))),
                Hud.text(offer.what, 16, Art.CREAM, Align.LEFT).at(lefts.last() + 6, 0));
    }

    private static double width(World<State> world, Offer offer) {
        return keyLefts(world, offer).last() + 6 + Hud.FONT.width(offer.what, 16);
    }

    private static Seq<Double> keyLefts(World<State> world, Offer offer) {
        return offer.controls.scanLeft(
                0.0, (left, control) -> left + keyWidth(world.input().prompt(control)) + 6);
    }

    /** A key of the keyboard or a button of the pad, from its left edge. It sinks while it is down. */
    private static Picture key(World<State> world, Control control, Colour colour) {
        String key = world.input().prompt(control);
        double width = keyWidth(key);
        boolean down = !control.equals(Control.PAUSE) && world.input().down(control);
        return Picture.group(
                Art.box(0, -14, width, 36).colour(colour.towards(Art.INK, 0.55)),
                Picture.group(
                                Art.box(0, -18, width, 35).colour(down ? Colour.WHITE : colour),
                                label(key, key.length() == 1 ? 18 : 14)
                                        .colour(Art.INK)
                                        .at(width / 2, 0))
                        .at(0, down ? 4 : 0));
    }

    private static double keyWidth(String key) {
        return key.length() == 1 ? 38 : Hud.FONT.width(key, 14) + 22;
    }

    /** Arrows are drawn, since the font has none. */
    private static Picture label(String key, double size) {
        int quarters = key.length() == 1 ? "→↓←↑".indexOf(key) : -1;
        return quarters < 0 ? Hud.FONT.text(key, size) : ARROW.rotated(quarters * Math.PI / 2);
    }
}
