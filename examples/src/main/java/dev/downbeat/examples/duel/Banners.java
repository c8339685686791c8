package dev.downbeat.examples.duel;

import dev.downbeat.examples.duel.Signs.Offer;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Gradient;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The large words across a fight, which teach and announce. */
final class Banners {
    private static final double BANNER_Y = 204;

    private Banners() {}

    static Picture challenge(World<State> world) {
        Boss boss = world.state().boss();
        return world.state()
                .setup()
                .practice()
                .map(it -> headline(boss.parts.get(it.part()), "Nothing wounds you in practice", Art.colourOf(boss)))
                .getOrElse(() -> headline(boss.title, boss.motto, Art.colourOf(boss)));
    }

    /** The one thing that most needs saying in this bar of a fight. */
    static Picture now(World<State> world) {
        Picture banner = opening(world)
                .orElse(() -> riff(world))
                .orElse(() -> lesson(world))
                .orElse(() -> byEar(world))
                .orElse(() -> newPart(world))
                .getOrElse(Picture.empty());
        return Lesson.isStuck(world) ? Picture.group(banner, advice()) : banner;
    }

    private static Picture advice() {
        return Picture.group(
                        ribbon().scaled(1, 0.25),
                        Hud.text("Always too late? Choose CALIBRATE in the menu", 15, Colour.YELLOW)
                                .at(640, 0))
                .at(0, BANNER_Y + 85);
    }

    /** Of a fight, of a lap, or of another try at a call of the lesson. */
    private static Option<Picture> opening(World<State> world) {
        State state = world.state();
        double barsIn = world.bar() - (double) state.splice().get().bar();
        boolean untouched = state.tally().equals(Tally.FRESH);
        return world.first(Practice.LAP)
                .map(lap -> headline(lap.data() + "%", "Round again", Art.colourOf(state.boss())))
                .orElse(() -> Option.when(
                        Lesson.isRepeating(state) && barsIn < 0.5,
                        () -> headline("ONCE MORE", "The lesson waits until you have it", Art.CREAM)))
                .orElse(() -> Option.when(
                        !Lesson.isRepeating(state) && untouched && barsIn < 1,
                        () -> challenge(world).opacity(Art.share(barsIn, 1, 0.8))));
    }

    private static Option<Picture> riff(World<State> world) {
        if (world.state().isFreeBar(world.bar())) {
            int wanted = Riffs.SHORTEST - Riffs.notesIn(world, (long) world.bar() + 1);
            String below = wanted > 0 ? "Any of the four keys: " + wanted + " more" : "A longer riff hits harder";
            return Option.some(headline("PLAY!", below, Colour.GREEN));
        }
        return Option.when(
                world.state().isFreeBar(world.bar() + 0.5),
                () -> headline("YOUR TURN NEXT", "Make up a riff. It will come back", Art.CREAM));
    }

    private static Option<Picture> lesson(World<State> world) {
        State state = world.state();
        long bar = state.songBar(world.bar());
        Seq<Fight.Flight> next = Staff.next(world);
        if (!state.isLessonAt(world.bar())) {
            return Option.none();
        }
        if (bar == Lesson.LAST_BAR) {
            return Option.some(headline("NOW FOR REAL", "Hit to wound it. Miss, and it wounds you", Art.CREAM));
        }
        if (state.isByEar(world.bar()) || state.isByEar(world.bar() - 1)) {
            return Option.some(headline("BY EAR", "The notes vanish. Play them back in the next bar", Art.CREAM));
        }
        if (next.isEmpty() && world.count(Holds.HOLD) > 0) {
            return Option.some(headline("HOLD", "until the tail has run out", Art.CREAM));
        }
        return Option.some(next.isEmpty() ? headline("LISTEN", "Then play it back", Art.CREAM) : hint(world, next));
    }

    /** Names the keys for the next attacks to land, and lights them when it is time to press. */
    private static Picture hint(World<State> world, Seq<Fight.Flight> next) {
        boolean now = next.head().lands().toDouble() - world.beat() < 0.25;
        Seq<Offer> keys = next.map(flight -> flight.attack().move())
                .map(move ->
                        new Offer(move.name(), now ? Colour.WHITE : Signs.colour(move), Hud.controls(world, move)));
        String how = next.size() > 1
                ? "together, when the notes meet their outlines"
                : next.head().attack().isHeld()
                        ? "and hold it to the end of its tail"
                        : "when the note meets its outline";
        return Picture.group(
                        ribbon(),
                        Signs.row(world, 360, keys).scaled(now ? 2 : 1.8).at(640, -20),
                        Hud.text(how, 18, Art.CREAM).at(640, 42))
                .at(0, BANNER_Y);
    }

    private static Option<Picture> byEar(World<State> world) {
        State state = world.state();
        boolean coming = state.isByEar(world.bar() + 1) || state.isByEar(world.bar());
        return Option.when(
                coming && !state.isByEar(world.bar() - 1) && !state.isByEar(world.bar() - 2),
                () -> headline("BY EAR", "The notes vanish. Remember them", Art.CREAM));
    }

    private static Option<Picture> newPart(World<State> world) {
        Boss boss = world.state().boss();
        long bar = world.state().songBar(world.bar());
        int part = boss.partAt(bar);
        String below = part == Boss.ENCORE ? "Finish it before the music ends" : "Part " + (part + 1) + " of 3";
        return Option.when(
                !world.state().isPractice() && part != boss.partAt(bar - 1),
                () -> headline(boss.parts.get(part), below, Art.colourOf(boss))
                        .opacity(Art.share(world.bar() % 1, 1, 0.8)));
    }

    private static Picture headline(String words, String below, Colour colour) {
        return Picture.group(
                        ribbon(),
                        Hud.text(words, 48, colour).at(640, -18),
                        Hud.text(below, 18, Art.CREAM).at(640, 40))
                .at(0, BANNER_Y);
    }

    /** A dark band across the screen, which fades at its ends. */
    private static Picture ribbon() {
        return Art.box(160, -68, 960, 136)
                .shaded(Gradient.linear(Vec.of(160, 0), Vec.of(1120, 0))
                        .stop(0, Art.INK, 0)
                        .stop(0.25, Art.INK, 0.94)
                        .stop(0.75, Art.INK, 0.94)
                        .stop(1, Art.INK, 0));
    }
}
