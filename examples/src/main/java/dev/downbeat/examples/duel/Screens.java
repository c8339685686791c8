package dev.downbeat.examples.duel;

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
        String join = world.state().players() == 1 ? "ADD A PLAYER" : "PLAY ALONE";
        return Picture.group(
                Hud.shade(190),
                logo(world, "DUEL", 132).at(640, 104),
                Hud.text("Hear it. Then play it back.", 20, Art.CREAM).at(640, 360),
                Picture.group(Boss.ALL.map(boss ->
                        plaque(world, boss, boss == world.state().boss()).at(450 + 176 * Boss.ALL.indexOf(boss), 444))),
                Signs.offer(world, Move.PARRY.control(1), "FIGHT")
                        .scaled(1.3 + 0.06 * Art.throb(world))
                        .at(632, 536),
                Signs.key(world, Move.LOW.control(1), Hud.FAINT).at(376, 668),
                Signs.offer(world, Move.HIGH.control(1), "CHOOSE", Hud.FAINT).at(450, 668),
                Signs.offer(world, Move.PARRY.control(2), join, Hud.FAINT).at(750, 668));
    }

    static Picture result(World<State> world) {
        State state = world.state();
        Tally tally = state.tally();
        boolean won = state.stage() == State.Stage.WON;
        Colour accent = won ? Art.colourOf(state.boss()) : Colour.RED;
        String onward =
                won ? state.boss().next().map(next -> "FACE " + next.title).getOrElse("CURTAIN CALL") : "TRY AGAIN";
        Seq<Integer> counts = Array.of(tally.perfect(), tally.good(), tally.missed(), tally.longest());
        Picture rows = Picture.group(Array.of("PERFECT", "GOOD", "MISSED", "BEST STREAK")
                .zipWithIndex((name, row) -> Picture.group(
                                Hud.text(name, 15, Hud.FAINT, Align.LEFT),
                                Hud.text(counts.get(row).toString(), 18, Art.CREAM, Align.RIGHT)
                                        .at(240, 0))
                        .at(0, 42 * row)));
        Picture grade = won
                ? Hud.FONT
                        .text(Tally.grade(tally.accuracy()), 104)
                        .colour(accent)
                        .glow(18)
                : Picture.empty();
        return Picture.group(
                Art.box(360, 96, 540, 452).colour(Art.INK).opacity(0.95),
                Picture.rectangle(Rect.of(368, 104, 524, 436)).colour(accent),
                Hud.text(won ? "BRAVO!" : tally.life() == 0 ? "SILENCED" : "OUTLASTED", 52, accent)
                        .at(630, 172),
                grade.scaled(1 + 0.05 * Art.throb(world)).at(490, 302),
                Hud.text(tally.accuracy() + "%", won ? 24 : 44, Art.CREAM).at(490, won ? 394 : 330),
                rows.at(612, 266),
                Signs.offer(world, Move.PARRY.control(1), onward).at(590, 464),
                Signs.offer(world, Move.JUMP.control(1), "TITLE", Hud.FAINT)
                        .scaled(0.75)
                        .at(620, 512));
    }

    static Picture ending(World<State> world) {
        int accuracy = Profile.SAVE.in(world).overall();
        return Picture.group(
                Hud.shade(320),
                logo(world, "MAESTRO", 92).at(640, 80),
                Hud.text("They play in your band now.", 20, Art.CREAM).at(640, 168),
                Picture.group(Boss.ALL.map(boss -> plaque(world, boss, true).at(Actors.bowingX(boss), 256))),
                Hud.text(Tally.grade(accuracy), 92, Colour.YELLOW).at(210, 290),
                Hud.text(accuracy + "% IN ALL", 18, Art.CREAM).at(210, 372),
                Signs.offer(world, Move.PARRY.control(1), "TAKE A BOW").at(600, 668));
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
        String record = profile.best()
                .get(boss)
                .map(best -> Tally.grade(best) + "   " + best + "%")
                .getOrElse(profile.mayFight(boss) ? "UNBEATEN" : "LOCKED");
        return Picture.group(
                Art.box(-80, -38, 160, 76).colour(Art.INK).opacity(0.85),
                Picture.group(
                                Picture.rectangle(160, 76)
                                        .colour(colour)
                                        .stroke(chosen ? 4 : 2)
                                        .glow(chosen ? 12 : 0),
                                Hud.text(boss.title, 16, chosen ? Art.CREAM : colour)
                                        .at(0, -13),
                                Hud.text(record, 12, colour).at(0, 19))
                        .opacity(profile.mayFight(boss) ? 1 : 0.5));
    }
}
