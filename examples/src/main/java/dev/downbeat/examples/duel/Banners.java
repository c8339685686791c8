package dev.downbeat.examples.duel;

import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Gradient;
import dev.downbeat.world.picture.Picture;

/** The large words across a fight, which teach and announce. */
final class Banners {
    private static final double BANNER_Y = 204;

    private Banners() {}

    static Picture challenge(World<State> world) {
        Boss boss = world.state().boss();
        return headline(boss.title, boss.motto, Art.colourOf(boss));
    }

    /** The one thing that most needs saying in this bar of a fight. */
    static Picture now(World<State> world) {
        State state = world.state();
        Boss boss = state.boss();
        long bar = state.songBar(world.bar());
        double inBar = world.bar() % 1;
        double barsIn = world.bar() - state.splice().get().bar();
        if (barsIn < 1) {
            return challenge(world).opacity(Art.share(barsIn, 1, 0.8));
        }
        if (state.isFreeBar(world.bar())) {
            int wanted = Boss.SHORTEST_RIFF - Riffs.notesIn(world, (long) world.bar() + 1);
            return headline(
                    "PLAY!", wanted > 0 ? "Any keys: " + wanted + " more" : "A longer riff hits harder", Colour.GREEN);
        }
        if (state.isFreeBar(world.bar() + 0.5)) {
            return headline("YOUR TURN NEXT", "Make up a riff. It will come back", Art.CREAM);
        }
        if (boss.teachesAt(bar)) {
            return boss.teachesAt(bar + 1)
                    ? lesson(world)
                    : headline("NOW FOR REAL", "Hit to wound it. Miss, and it wounds you", Art.CREAM);
        }
        int phase = boss.phaseAt(bar);
        String warning = phase == Boss.ENCORE ? "Finish it before the music ends" : "Part " + (phase + 1) + " of 3";
        return phase == boss.phaseAt(bar - 1)
                ? Picture.empty()
                : headline(boss.phases.get(phase), warning, Art.colourOf(boss)).opacity(Art.share(inBar, 1, 0.8));
    }

    /** Names the key for the next attack to land, and says whether to wait or to press it. */
    private static Picture lesson(World<State> world) {
        return Staff.next(world)
                .map(flight -> {
                    Move move = flight.attack().move();
                    boolean now = flight.lands().toDouble() - world.beat() < 0.25;
                    return Picture.group(
                            ribbon(136).at(0, BANNER_Y),
                            Signs.offer(world, move.control(1), move.name(), now ? Colour.WHITE : Signs.colour(move))
                                    .scaled(now ? 2 : 1.8)
                                    .at(630, BANNER_Y - 20),
                            Hud.text("when the note meets its outline", 18, Art.CREAM)
                                    .at(640, BANNER_Y + 42));
                })
                .getOrElse(() -> headline("LISTEN", "Then play it back", Art.CREAM));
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
