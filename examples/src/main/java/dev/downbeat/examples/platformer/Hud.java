package dev.downbeat.examples.platformer;

import dev.downbeat.examples.common.BestScore;
import dev.downbeat.examples.common.Neon;
import dev.downbeat.examples.platformer.Soundtrack.Band;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.kit.Cards;
import dev.downbeat.world.kit.Skin;
import dev.downbeat.world.picture.Align;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;
import java.util.Locale;

/** What is written over the game: hearts, score and band while it is played, and a card between the levels. */
final class Hud {
    private static final double MARGIN = 18;
    private static final double METER_WIDTH = 56;

    static final Skin SKIN = Skin.DEFAULT.accent(Art.GOLD);

    private static final Cards CARDS = Cards.of("HIGH NOTES", "Collect notes to bring in the band", SKIN)
            .control("walk", Control.LEFT, Control.RIGHT)
            .control("jump; hold to go higher", Hero.JUMP)
            .control("run", Hero.RUN);

    private Hud() {}

    static Picture over(World<Run> world) {
        Run run = world.state();
        return switch (run.phase()) {
            case TITLE -> Picture.group(panel(400, 244).at(world.centre().plus(0, -8)), CARDS.title(world));
            case PLAYING -> Picture.group(status(world), run.cleared() ? levelClear(world) : Picture.empty());
            case OVER ->
                Picture.group(
                        panel(world.size().x(), 220).at(world.centre()),
                        CARDS.ending(
                                world,
                                run.cleared() ? "GOLD RECORD!" : "GAME OVER",
                                "SCORE " + Cards.digits(run.score()),
                                " BEST " + Cards.digits(BestScore.in(world))));
        };
    }

    private static Picture levelClear(World<Run> world) {
        Run run = world.state();
        return Picture.group(
                        panel(world.size().x(), 116),
                        Neon.glow(Picture.text("LEVEL CLEAR", 26).thickened(0.7), Art.CYAN)
                                .at(0, -22),
                        Picture.text(
                                        run.notes() + " OF "
                                                + run.level().places("note").size() + " NOTES",
                                        11)
                                .at(0, 16),
                        Picture.text("NEXT: " + nameOf(run.stage() + 1), 9)
                                .colour(Art.GOLD)
                                .at(0, 38))
                .at(world.centre());
    }

    private static Picture status(World<Run> world) {
        Run run = world.state();
        double right = world.size().x() - MARGIN;
        Picture hearts = Picture.group(Array.range(0, Run.MAX_HEARTS)
                .map(index -> (index < run.hearts()
                                ? Art.HEART
                                : Art.HEART.colour(Art.INK).opacity(0.6))
                        .at(18 * index, 0)));
        Picture band = Picture.group(Array.of(Band.values())
                .zipWithIndex((player, index) -> meter(player, world).at((index - 1.5) * (METER_WIDTH + 8), 0)));
        return Picture.group(
                panel(world.size().x(), 2 * MARGIN).at(world.centre().x(), MARGIN),
                hearts.at(MARGIN, MARGIN),
                band.at(world.centre().x(), MARGIN),
                Picture.text(Cards.digits(run.score()), 11, Align.RIGHT)
                        .colour(Art.GOLD)
                        .at(right, MARGIN - 6),
                Picture.text(nameOf(run.stage()), 7, Align.RIGHT).at(right, MARGIN + 9));
    }

    /** A player's name, over a bar that fills as the notes for it are collected. */
    private static Picture meter(Band player, World<Run> world) {
        int missing = player.notesNeeded() - world.state().notes();
        double full = Math.max(0, Math.min(1, 1 - (double) missing / Band.NOTES_EACH));
        Colour colour = missing > 0 ? Colour.GREY : Art.CYAN.towards(Colour.WHITE, Art.kick(world));
        return Picture.group(
                Picture.text(player.name(), 8).colour(colour).at(0, -5),
                Picture.rectangle(Rect.of(-METER_WIDTH / 2, 5, METER_WIDTH, 4))
                        .filled()
                        .opacity(0.2),
                Picture.rectangle(Rect.of(-METER_WIDTH / 2, 5, METER_WIDTH * full, 4))
                        .filled()
                        .colour(missing > 0 ? Art.GOLD : colour));
    }

    private static Picture panel(double width, double height) {
        return Picture.rectangle(width, height).filled().colour(Art.INK).opacity(0.72);
    }

    private static String nameOf(int stage) {
        return Level.ALL.get(stage).name().toUpperCase(Locale.ROOT);
    }
}
