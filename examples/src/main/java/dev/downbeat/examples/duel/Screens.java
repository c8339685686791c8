package dev.downbeat.examples.duel;

import static dev.downbeat.world.input.Control.DOWN;
import static dev.downbeat.world.input.Control.LEFT;
import static dev.downbeat.world.input.Control.RIGHT;
import static dev.downbeat.world.input.Control.UP;

import dev.downbeat.examples.duel.Signs.Offer;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Align;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Gradient;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** What is shown between fights: the title, a result and the ending. */
final class Screens {
    private Screens() {}

    static Picture title(World<State> world) {
        State state = world.state();
        boolean hasChoice = Boss.ALL.count(Profile.SAVE.in(world)::mayFight) > 1;
        Seq<Offer> help = Array.of(
                Offer.of("BOSS", Hud.FAINT, LEFT, RIGHT),
                Offer.of("MENU", Hud.FAINT, UP, DOWN),
                Offer.of("CHOOSE", Art.CREAM, Move.JUMP.control(1)),
                Offer.of(state.players() == 1 ? "ADD A PLAYER" : "PLAY ALONE", Hud.FAINT, Move.JUMP.control(2)));
        return Picture.group(
                Hud.shade(230),
                logo(world, "DUEL", 96).at(640, 68),
                Hud.text("Hear it. Then play it back.", 18, Art.CREAM).at(640, 144),
                Picture.group(Boss.ALL.map(boss ->
                        plaque(world, boss, boss == state.boss()).at(450 + 176 * Boss.ALL.indexOf(boss), 322))),
                menu(world).at(626, 394),
                footer(world, hasChoice ? help : help.tail(), explanation(state)));
    }

    static Picture result(World<State> world) {
        State state = world.state();
        Tally tally = state.tally();
        boolean won = state.stage() == State.Stage.WON;
        Colour accent = won ? Art.colourOf(state.boss()) : Colour.RED;
        Seq<Integer> counts = Array.of(tally.perfect(), tally.good(), tally.missed(), tally.strays(), tally.longest());
        Picture rows = Picture.group(Array.of("PERFECT", "GOOD", "MISSED", "OFF BEAT", "BEST STREAK")
                .zipWithIndex((name, row) -> Picture.group(
                                Hud.text(name, 15, Hud.FAINT, Align.LEFT),
                                Hud.text(counts.get(row).toString(), 18, Art.CREAM, Align.RIGHT)
                                        .at(240, 0))
                        .at(0, 36 * row)));
        Picture grade = won
                ? Hud.FONT
                        .text(Tally.grade(tally.accuracy()), 104)
                        .colour(accent)
                        .glow(18)
                : Picture.empty();
        return Picture.group(
                Art.box(360, 72, 540, 496).colour(Art.INK).opacity(0.95),
                Picture.rectangle(Rect.of(368, 80, 524, 480)).colour(accent),
                Hud.text(won ? "BRAVO!" : tally.life() == 0 ? "SILENCED" : "OUTLASTED", 52, accent)
                        .at(630, 146),
                grade.scaled(1 + 0.05 * Art.throb(world)).at(490, 276),
                Hud.text(tally.accuracy() + "%", won ? 24 : 44, Art.CREAM).at(490, won ? 360 : 290),
                Hud.text("ACCURACY", 12, Hud.FAINT).at(490, won ? 388 : 334),
                rows.at(612, 228),
                menu(world).at(630, 440),
                footer(
                        world,
                        Array.of(
                                Offer.of("MENU", Hud.FAINT, UP, DOWN),
                                Offer.of("CHOOSE", Art.CREAM, Move.JUMP.control(1))),
                        won ? nextGrade(tally.accuracy()) : defeat(state)));
    }

    /** How it was lost, and how near it was. */
    static String defeat(State state) {
        return (state.tally().life() == 0 ? "Your life ran out" : "The music ended") + ", and " + state.boss().title
                + " had " + (int) Math.ceil(100 * state.bossLife()) + "% left";
    }

    static String nextGrade(int accuracy) {
        return Array.rangeClosed(accuracy, 100)
                .find(better -> !Tally.grade(better).equals(Tally.grade(accuracy)))
                .map(better -> "Grade " + Tally.grade(better) + " starts at " + better + "%")
                .getOrElse("There is no higher grade");
    }

    static Picture ending(World<State> world) {
        Seq<Integer> bests = Profile.SAVE
                .in(world)
                .bestOn(world.state().setup().difficulty())
                .values();
        int accuracy = bests.average().getOrElse(0.0).intValue();
        return Picture.group(
                Hud.shade(320),
                logo(world, "MAESTRO", 92).at(640, 80),
                Hud.text("They play in your band now.", 20, Art.CREAM).at(640, 168),
                Picture.group(Boss.ALL.map(boss -> plaque(world, boss, true).at(Actors.bowingX(boss), 256))),
                Hud.text(Tally.grade(accuracy), 92, Colour.YELLOW).at(210, 290),
                Hud.text(accuracy + "% IN ALL", 18, Art.CREAM).at(210, 372),
                Signs.row(world, 600, Array.of(Offer.of("TAKE A BOW", Art.CREAM, Move.JUMP.control(1))))
                        .at(640, 668));
    }

    private static Picture footer(World<State> world, Seq<Offer> keys, String note) {
        return Picture.group(
                Hud.shade(150).scaled(1, -1).at(0, 720),
                Hud.text(note, 16, Art.CREAM).at(640, 632),
                Signs.row(world, 1100, keys).at(640, 680));
    }

    /** What the selected item of the title is for. */
    private static String explanation(State state) {
        return switch (state.item()) {
            case FIGHT ->
                state.players() == 1
                        ? "The boss plays a bar, and you answer it in the next"
                        : "You both answer every note, and share one life";
            case PRACTISE, FIRST_PART, SECOND_PART, THIRD_PART ->
                "One part of the song, round and round, with no wounds";
            case DIFFICULTY -> "Hard adds long notes, chords and a passage by ear";
            case SETTINGS -> "Volume, controls and calibration";
            case SPEED -> "Slow the song down while you learn it";
            default -> "";
        };
    }

    private static Picture menu(World<State> world) {
        State state = world.state();
        return Picture.group(state.item().page().zipWithIndex((item, row) -> {
            boolean selected = item == state.item();
            Picture bar = Art.box(-190, -19, 380, 38)
                    .colour(selected ? Art.colourOf(state.boss()) : Art.INK)
                    .opacity(selected ? 0.85 + 0.15 * Art.throb(world) : 0.7);
            return Picture.group(bar, Hud.FONT.text(label(item, state), 17).colour(selected ? Art.INK : Art.CREAM))
                    .at(0, 41 * row);
        }));
    }

    private static String label(Item item, State state) {
        return switch (item) {
            case FIGHT, PRACTISE, SETTINGS, QUIT, BACK -> item.name();
            case DIFFICULTY -> "DIFFICULTY: " + state.setup().difficulty();
            case FIRST_PART, SECOND_PART, THIRD_PART ->
                "PRACTISE " + state.boss().parts.get(Item.PARTS.indexOf(item));
            case SPEED -> "SPEED: " + state.setup().practice().get().speed() + "%";
            case GO_ON ->
                state.stage() == State.Stage.LOST
                        ? "TRY AGAIN"
                        : state.boss().next().map(next -> "FACE " + next.title).getOrElse("CURTAIN CALL");
            case GO_AND_PRACTISE -> "PRACTISE";
            case TO_THE_TITLE -> "TITLE";
        };
    }

    private static Picture logo(World<State> world, String word, double size) {
        Picture name = Hud.FONT.text(word, size);
        return Picture.group(
                        name.colour(Art.INK).at(0, 10),
                        name.shaded(Gradient.linear(Vec.of(0, -size / 2), Vec.of(0, size / 2))
                                .stop(0.3, Art.CREAM)
                                .stop(1, Art.colourOf(world.state().boss()))))
                .scaled(1 + 0.02 * Art.throb(world));
    }

    private static Picture plaque(World<State> world, Boss boss, boolean chosen) {
        Profile profile = Profile.SAVE.in(world);
        Colour colour = chosen ? Art.colourOf(boss) : Hud.FAINT;
        String record = profile.bestOn(world.state().setup().difficulty())
                .get(boss)
                .map(best -> Tally.grade(best) + "   " + best + "%")
                .getOrElse(() ->
                        profile.mayFight(boss) ? "UNBEATEN" : "BEAT " + Boss.ALL.get(Boss.ALL.indexOf(boss) - 1).title);
        return Picture.group(
                Art.box(-80, -38, 160, 76).colour(Art.INK).opacity(0.95),
                Picture.group(
                                Picture.rectangle(160, 76)
                                        .colour(colour)
                                        .stroke(chosen ? 4 : 2)
                                        .glow(chosen ? 12 : 0),
                                Hud.text(
                                                profile.mayFight(boss) ? boss.title : "LOCKED",
                                                16,
                                                chosen ? Art.CREAM : colour)
                                        .at(0, -13),
                                Hud.text(record, 12, colour).at(0, 19))
                        .opacity(profile.mayFight(boss) ? 1 : 0.7));
    }
}
