package dev.downbeat.examples.duel;

import dev.downbeat.canvas.Fonts;
import dev.downbeat.examples.duel.Signs.Offer;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.kit.Skin;
import dev.downbeat.world.picture.Align;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Font;
import dev.downbeat.world.picture.Gradient;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** What is shown over the arena at each stage. */
final class Hud {
    static final Font FONT = Fonts.resource(Hud.class, "LeagueSpartan-Bold.otf");
    static final Skin SKIN =
            Skin.DEFAULT.font(FONT).ink(Art.CREAM).accent(Colour.ORANGE).paper(Art.INK);
    static final Colour FAINT = Colour.rgb(0xB4ABC8);

    /** The colours of the players' coats. */
    private static final Seq<Colour> PLAYERS = List.of(Colour.rgb(0x8FA8FF), Colour.rgb(0x4FD69C));

    private Hud() {}

    static Picture draw(World<State> world) {
        return switch (world.state().stage()) {
            case TITLE -> Screens.title(world);
            case READY -> Picture.group(keys(world), Banners.challenge(world));
            case FIGHT ->
                Picture.group(wound(world), Gauges.draw(world), keys(world), words(world), Banners.now(world));
            case WON, LOST -> world.all(Gestures.FALL).isEmpty() ? Screens.result(world) : Picture.empty();
            case ENDING -> Screens.ending(world);
        };
    }

    static Picture text(String words, double size, Colour colour) {
        return text(words, size, colour, Align.CENTRE);
    }

    /** Its shadow lets it be read over any arena. */
    static Picture text(String words, double size, Colour colour, Align align) {
        Picture letters = FONT.text(words, size, align);
        return Picture.group(letters.colour(Art.INK).at(0, 2 + size / 16), letters.colour(colour));
    }

    /** Darkens the top of the screen, down to a depth. */
    static Picture shade(double depth) {
        return Art.box(0, 0, 1280, depth)
                .shaded(Gradient.linear(Vec.ZERO, Vec.of(0, depth))
                        .stop(0, Art.INK, 0.85)
                        .stop(0.55, Art.INK, 0.5)
                        .stop(1, Art.INK, 0));
    }

    /** A move's control for each player. */
    static Seq<Control> controls(World<State> world, Move move) {
        return List.rangeClosed(1, world.state().players()).map(move::control);
    }

    /** Under the floor, in the order of the lanes. Two players have a row each. */
    private static Picture keys(World<State> world) {
        Picture moves = world.state().players() == 1
                ? Signs.row(world, 880, offers(1)).at(640, 668)
                : Picture.group(
                        columns(world, 1).at(400, 648), columns(world, 2).at(400, 688));
        return Picture.group(
                shade(110).scaled(1, -1).at(0, 720),
                moves,
                Signs.row(world, 220, List.of(Offer.of("MENU", FAINT, Control.PAUSE)))
                        .scaled(0.75)
                        .at(100, 668));
    }

    private static Picture columns(World<State> world, int player) {
        Seq<Picture> cells = offers(player)
                .map(offer -> Signs.row(world, 190, List.of(offer)))
                .prepend(text("PLAYER " + player, 16, PLAYERS.get(player - 1)));
        return Picture.group(cells.zipWithIndex((cell, column) -> cell.at(200 * column - 100, 0)))
                .scaled(0.8);
    }

    private static Seq<Offer> offers(int player) {
        return Move.FROM_THE_TOP.map(move -> Offer.of(move.name(), Signs.colour(move), move.control(player)));
    }

    private static Picture words(World<State> world) {
        return Picture.group(List.rangeClosed(1, world.state().players()).map(player -> Remarks.over(world, player)));
    }

    /** Only the floor turns red at a wound, so that a run of misses does not make the whole screen flicker. */
    private static Picture wound(World<State> world) {
        return world.all(Gestures.VERDICT)
                .findLast(it -> it.data().isMiss())
                .map(it -> Art.box(0, Art.FLOOR, 1280, 720 - Art.FLOOR)
                        .shaded(Gradient.linear(Vec.of(0, Art.FLOOR), Vec.of(0, 720))
                                .stop(0, Colour.RED, 0.55)
                                .stop(1, Colour.RED, 0.1))
                        .opacity(Art.share(it.age(), 0.4, 0)))
                .getOrElse(Picture.empty());
    }
}
