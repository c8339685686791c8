package dev.downbeat.examples.duel;

import dev.downbeat.canvas.Fonts;
import dev.downbeat.examples.duel.Signs.Offer;
import dev.downbeat.music.Meter;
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
import java.util.Locale;

/** The gauges and the keys that are shown in a fight. */
final class Hud {
    static final Font FONT = Fonts.resource(Hud.class, "LeagueSpartan-Bold.otf");
    static final Skin SKIN =
            Skin.DEFAULT.font(FONT).ink(Art.CREAM).accent(Colour.ORANGE).paper(Art.INK);
    static final Colour FAINT = Colour.rgb(0xB4ABC8);

    private static final double MARGIN = 56;
    private static final double GAUGE = 380;

    private Hud() {}

    static Picture draw(World<State> world) {
        return switch (world.state().stage()) {
            case TITLE -> Screens.title(world);
            case READY -> Picture.group(keys(world), Banners.challenge(world));
            case FIGHT -> Picture.group(wound(world), gauges(world), keys(world), words(world), Banners.now(world));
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

    /** Under the floor, in the order of the lanes. */
    private static Picture keys(World<State> world) {
        Seq<Offer> moves =
                Move.FROM_THE_TOP.map(move -> new Offer(move.name(), Signs.colour(move), controls(world, move)));
        return Picture.group(
                Signs.row(world, 880, moves).at(640, 668),
                Signs.row(world, 220, List.of(Offer.of("MENU", FAINT, Control.PAUSE)))
                        .scaled(0.75)
                        .at(100, 668));
    }

    private static Picture words(World<State> world) {
        return Picture.group(List.rangeClosed(1, world.state().players())
                .flatMap(player ->
                        world.all(Gestures.VERDICT).findLast(it -> it.data().player() == player))
                .map(Sparks::word));
    }

    private static Picture gauges(World<State> world) {
        State state = world.state();
        Boss boss = state.boss();
        long bar = state.songBar(world.bar());
        double life = state.tally().life() / 100;
        Colour health = life > 0.3 ? Colour.GREEN : Colour.RED.towards(Colour.WHITE, 0.6 * Art.throb(world));
        // The first boss gets up steam during the lesson.
        double bossLife = state.isLessonAt(world.bar())
                ? Art.share(bar + world.bar() % 1, 0, Lesson.LAST_BAR + 1)
                : state.bossLife();
        int part = state.setup().practice().map(Practice::part).getOrElse(boss.partAt(bar));
        String hard = state.setup().difficulty() == Difficulty.HARD ? ", HARD" : "";
        double right = 1280 - MARGIN;
        return Picture.group(
                shade(150),
                text(state.isPractice() ? "PRACTICE" : "LIFE", 16, Art.CREAM, Align.LEFT)
                        .at(MARGIN, 32),
                gauge(life, health).at(MARGIN, 52),
                band(world).at(MARGIN, 90),
                text(boss.title, 16, Art.CREAM, Align.RIGHT).at(right, 32),
                gauge(bossLife, Art.colourOf(boss)).flipped().at(right, 52),
                text(boss.parts.get(part) + hard, 12, FAINT, Align.RIGHT).at(right, 90),
                streak(world).at(640, 48));
    }

    private static Picture gauge(double share, Colour colour) {
        return Picture.group(
                Art.box(-4, -4, GAUGE + 8, 24).colour(Art.INK),
                Art.box(0, 0, GAUGE, 16).colour(Art.INK.towards(colour, 0.2)),
                Art.box(0, 0, GAUGE * share, 16).colour(colour),
                Art.box(0, 0, GAUGE * share, 4).opacity(0.5));
    }

    /** A meter for each part of the band, or the streak that will bring it in. */
    private static Picture band(World<State> world) {
        State state = world.state();
        return Picture.group(Soundtrack.PARTS.zipWithIndex((part, index) -> {
            double level = 2 + 16 * Art.share(Meter.level(part.name()), 0.15, 0.7);
            String name = part.plays(state) ? part.name().toUpperCase(Locale.ROOT) : part.streak() + " HITS";
            return Picture.group(
                            Art.box(0, 8 - level, 58, level).colour(Art.colourOf(state.boss())),
                            text(name, 10, Art.CREAM).at(29, 20))
                    .opacity(part.plays(state) ? 1 : 0.6)
                    .at(64.4 * index, 0);
        }));
    }

    private static Picture streak(World<State> world) {
        int streak = world.state().tally().streak();
        return streak < 2
                ? Picture.empty()
                : Picture.group(
                        text(Integer.toString(streak), 40, Art.CREAM).scaled(1 + 0.12 * Art.throb(world)),
                        text("STREAK", 12, FAINT).at(0, 42));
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
