package dev.downbeat.examples.dungeon;

import dev.downbeat.examples.common.BestScore;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.kit.Cards;
import dev.downbeat.world.kit.Cell;
import dev.downbeat.world.kit.Skin;
import dev.downbeat.world.picture.Align;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** What is written over the game: health, score and a map above, and below, the beat to step on. */
final class Hud {
    private static final double MARGIN = 14;
    private static final double MAP_SCALE = 2.4;
    private static final double BEAT_SPACING = 46;
    private static final int BEATS_SHOWN = 3;

    static final Skin SKIN = Skin.DEFAULT.accent(Colour.MAGENTA);

    private static final Cards CARDS = Cards.of("DEEP CUTS", "Find the key and the stairs, one step a beat", SKIN)
            .control("step, or strike", Control.UP, Control.LEFT, Control.DOWN, Control.RIGHT)
            .row("ON THE BEAT", "more dice, more points");

    private Hud() {}

    static Picture over(World<Crawl> world) {
        Crawl crawl = world.state();
        return switch (crawl.phase()) {
            case TITLE ->
                Picture.group(panel(Rect.around(world.centre(), 400, 264)), CARDS.title(world), bestiary(world));
            case PLAYING ->
                Picture.group(
                        status(crawl), goal(crawl).at(world.centre().x(), MARGIN + 2), map(world), metronome(world));
            case OVER ->
                Picture.group(
                        panel(Rect.around(world.centre(), 400, 180)),
                        CARDS.ending(
                                world,
                                "GAME OVER",
                                "FLOOR " + crawl.depth(),
                                "SCORE " + Cards.digits(crawl.score()),
                                " BEST " + Cards.digits(BestScore.in(world))));
        };
    }

    /** Each monster over the pattern that it moves to. */
    private static Picture bestiary(World<Crawl> world) {
        Seq<Species> all = Array.of(Species.values());
        return Picture.group(all.zipWithIndex((species, index) -> Picture.group(
                                Art.portrait(species).at(0, -2 * Art.kick(world)),
                                Picture.text(species.pattern, 5)
                                        .colour(Art.colourOf(species))
                                        .at(0, 19))
                        .at((index - (all.size() - 1) / 2.0) * 72, 101)))
                .at(world.centre());
    }

    private static Picture status(Crawl crawl) {
        Picture hearts = Picture.group(Array.range(0, Crawl.MAX_HEALTH)
                .map(index -> Art.HEART
                        .scaled(0.6)
                        .opacity(index < crawl.health() ? 1 : 0.2)
                        .at(4 + 9 * index, 0)));
        return Picture.group(
                        panel(Rect.of(-6, -9, 120, 32)),
                        hearts,
                        Picture.text("FLOOR " + crawl.depth(), 6, Align.LEFT).at(0, 14),
                        Picture.text(Cards.digits(crawl.score()), 6, Align.RIGHT)
                                .colour(Art.GOLD)
                                .at(107, 14))
                .at(MARGIN, MARGIN + 3);
    }

    private static Picture goal(Crawl crawl) {
        return Picture.group(
                panel(Rect.of(-56, -8, 112, 16)),
                crawl.hasKey()
                        ? Picture.text("TAKE THE STAIRS", 6).colour(Colour.CYAN)
                        : Picture.text("FIND THE KEY", 6).colour(Art.GOLD));
    }

    private static Picture map(World<Crawl> world) {
        Floor floor = Floor.in(world);
        Seq<Cell> key =
                world.all(Loot.KIND).filter(loot -> loot.data() == Loot.KEY).map(Loot::cellOf);
        double width = Architect.COLUMNS * MAP_SCALE;
        return Picture.group(
                        panel(Rect.of(-2, -2, width + 4, Architect.ROWS * MAP_SCALE + 4)),
                        marks(floor.open(), 1, Colour.rgb(0x55516E)),
                        marks(key, 1.8, Art.GOLD),
                        marks(List.of(floor.stairs()), 1.8, Colour.CYAN),
                        marks(List.of(Hero.cellIn(world)), 1.4 + Art.kick(world), Colour.WHITE))
                .at(world.size().x() - width - MARGIN + 4, MARGIN - 4);
    }

    private static Picture marks(Iterable<Cell> cells, double size, Colour colour) {
        Picture mark = Picture.rectangle(size * MAP_SCALE, size * MAP_SCALE);
        return Picture.group(Array.ofAll(cells).map(cell -> mark.at(cell.centre(MAP_SCALE))))
                .filled()
                .colour(colour);
    }

    /** Bars close in from both sides, and meet the multiplier's ring on the beat. */
    private static Picture metronome(World<Crawl> world) {
        Groove groove = world.state().groove();
        Colour colour = Art.colourOf(groove);
        Picture bars = Picture.group(Array.rangeClosed(1, BEATS_SHOWN).map(beat -> {
            double away = beat - world.phase();
            Picture bar = Picture.rectangle(3, 16).filled().at(15 + away * BEAT_SPACING, 0);
            return Picture.group(bar, bar.flipped()).opacity(1.2 - away / BEATS_SHOWN * 1.2);
        }));
        Picture dial = Picture.group(
                Picture.circle(14).filled().colour(Art.INK.towards(colour, 0.4 * Art.kick(world))),
                Picture.circle(14),
                Picture.text("×" + groove.multiplier(), 9).stroke(1.6));
        return Picture.group(panel(Rect.of(-160, -11, 320, 22)), bars, dial.scaled(1 + 0.2 * Art.kick(world)))
                .colour(colour)
                .at(world.centre().x(), world.size().y() - 22);
    }

    private static Picture panel(Rect area) {
        return Picture.rectangle(area).filled().colour(Art.INK).opacity(0.8);
    }
}
