package dev.downbeat.examples.duel;

import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.picture.Align;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Gradient;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** The large words: the title, the banners that teach and announce, and the result. */
final class Cards {
    private static final double BANNER_Y = 204;

    private Cards() {}

    static Picture title(World<State> world) {
        Picture name = Hud.FONT.text("DUEL", 132);
        Colour accent = Art.colourOf(world.state().boss());
        Picture logo = Picture.group(
                name.colour(Art.INK).at(0, 10),
                name.shaded(Gradient.linear(Vec.of(0, -66), Vec.of(0, 66))
                        .stop(0.3, Art.CREAM)
                        .stop(1, accent)));
        String join = world.state().players() == 1 ? "ADD A PLAYER" : "PLAY ALONE";
        return Picture.group(
                Hud.shade(190),
                logo.scaled(1 + 0.02 * Art.throb(world)).at(640, 104),
                Hud.text("Hear it. Then play it back.", 20, Art.CREAM).at(640, 360),
                Picture.group(Boss.ALL.map(boss -> plaque(world, boss).at(450 + 176 * Boss.ALL.indexOf(boss), 444))),
                offer(world, Move.PARRY.control(1), "FIGHT")
                        .scaled(1.3 + 0.06 * Art.throb(world))
                        .at(632, 536),
                Signs.key(world, Move.LOW.control(1), Hud.FAINT).at(376, 668),
                offer(world, Move.HIGH.control(1), "CHOOSE", Hud.FAINT).at(450, 668),
                offer(world, Move.PARRY.control(2), join, Hud.FAINT).at(750, 668));
    }

    static Picture challenge(World<State> world) {
        Boss boss = world.state().boss();
        return headline(boss.title, boss.motto, Art.colourOf(boss));
    }

    /** The one thing that most needs saying in this bar of a fight. */
    static Picture banner(World<State> world) {
        State state = world.state();
        Boss boss = state.boss();
        long bar = state.songBar(world.bar());
        double inBar = world.bar() % 1;
        if (bar < 1) {
            return challenge(world).opacity(Art.share(bar + inBar, 1, 0.8));
        }
        if (state.isFreeBar(world.bar())) {
            int wanted = Riffs.FEWEST_NOTES - Riffs.notesIn(world, (long) world.bar() + 1);
            return headline("PLAY!", wanted > 0 ? "Any keys: " + wanted + " more" : "It will come back", Colour.GREEN);
        }
        if (state.isFreeBar(world.bar() + 0.5)) {
            return headline("YOUR TURN NEXT", "Make up a riff", Art.CREAM);
        }
        if (boss.teachesAt(bar)) {
            return lesson(world);
        }
        int phase = boss.phaseAt(bar);
        String warning = boss.teachesAt(bar - 1) ? "Now a miss hurts" : "Part " + (phase + 1) + " of 3";
        return phase == boss.phaseAt(bar - 1)
                ? Picture.empty()
                : headline(boss.phases.get(phase), warning, Art.colourOf(boss)).opacity(Art.share(inBar, 1, 0.8));
    }

    static Picture result(World<State> world) {
        State state = world.state();
        Tally tally = state.tally();
        boolean won = state.stage() == State.Stage.WON;
        Colour accent = won ? Art.colourOf(state.boss()) : Colour.RED;
        String onward =
                won ? state.boss().next().map(next -> "FACE " + next.title).getOrElse("FINISH") : "TRY AGAIN";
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
                Hud.text(won ? state.boss().next().isEmpty() ? "MAESTRO!" : "BRAVO!" : "SILENCED", 52, accent)
                        .at(630, 172),
                grade.scaled(1 + 0.05 * Art.throb(world)).at(490, 302),
                Hud.text(tally.accuracy() + "%", won ? 24 : 44, Art.CREAM).at(490, won ? 394 : 330),
                rows.at(612, 266),
                offer(world, Move.PARRY.control(1), onward).at(590, 464),
                offer(world, Move.JUMP.control(1), "TITLE", Hud.FAINT)
                        .scaled(0.75)
                        .at(620, 512));
    }

    /** A fight is won as its piece ends. */
    static double barsSinceWin(World<State> world) {
        return world.state().songBar(world.bar())
                + world.bar() % 1
                - world.state().boss().bars;
    }

    /** Names the key for the next attack to land, and says whether to wait or to press it. */
    private static Picture lesson(World<State> world) {
        return Staff.next(world)
                .map(flight -> {
                    Move move = flight.attack().move();
                    boolean now = flight.lands().toDouble() - world.beat() < 0.25;
                    return Picture.group(
                            ribbon(136).at(0, BANNER_Y),
                            offer(world, move.control(1), move.name(), now ? Colour.WHITE : Signs.colour(move))
                                    .scaled(now ? 2 : 1.8)
                                    .at(630, BANNER_Y - 20),
                            Hud.text("when the note meets its outline", 18, Art.CREAM)
                                    .at(640, BANNER_Y + 42));
                })
                .getOrElse(() -> headline("LISTEN", "Then play it back", Art.CREAM));
    }

    private static Picture plaque(World<State> world, Boss boss) {
        Profile profile = Profile.SAVE.in(world);
        boolean chosen = boss == world.state().boss();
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

    private static Picture offer(World<State> world, Control control, String what) {
        return offer(world, control, what, Art.CREAM);
    }

    /** A key, and on its right what it does. They meet at the origin. */
    private static Picture offer(World<State> world, Control control, String what, Colour colour) {
        return Picture.group(
                Signs.key(world, control, colour).at(-Signs.keyWidth(world, control) / 2 - 7, 0),
                Hud.text(what, 18, colour, Align.LEFT).at(7, 0));
    }

    private static Picture headline(String words, String below, Colour colour) {
        return Picture.group(
                        ribbon(136),
                        Hud.text(words, 48, colour).at(640, -18),
                        Hud.text(below, 18, Art.CREAM).at(640, 40))
                .at(0, BANNER_Y);
    }

    /** A dark band across the screen, which fades at its ends. */
    private static Picture ribbon(double height) {
        return Art.box(200, -height / 2, 880, height)
                .shaded(Gradient.linear(Vec.of(200, 0), Vec.of(1080, 0))
                        .stop(0, Art.INK, 0)
                        .stop(0.3, Art.INK, 0.94)
                        .stop(0.7, Art.INK, 0.94)
                        .stop(1, Art.INK, 0));
    }
}
