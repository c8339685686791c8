package dev.downbeat.examples.duel;

import dev.downbeat.world.Entity;
import dev.downbeat.world.World;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The word over a player's head, which says how the last move went, and what to do differently. */
final class Remarks {
    private static final double SECONDS = 0.4;
    /** A move further from a note than this many seconds was not meant for it. */
    private static final double NEAR = 0.3;

    private Remarks() {}

    /** Two players' words are at different heights, since long ones would touch. */
    static Picture over(World<State> world, int player) {
        return shown(world, player)
                .map(shown -> label(word(world, shown), colour(shown.data()))
                        .scaled(1 + 0.15 * Art.share(shown.age(), 0.08, 0))
                        .opacity(Art.share(shown.age(), SECONDS, SECONDS - 0.1))
                        .at(Actors.heroX(player) - 18, 412 - 40 * player - 30 * shown.age()))
                .getOrElse(Picture.empty());
    }

    /** The latest verdict, unless that is a miss and the one before it says why. */
    static Option<Entity<Verdict>> shown(World<State> world, int player) {
        Seq<Entity<Verdict>> own =
                world.all(Gestures.VERDICT).filter(it -> it.data().player() == player && it.age() < SECONDS);
        return own.takeRight(2)
                .find(it -> own.last().data().isMiss() && slip(world, it).isDefined())
                .orElse(own.lastOption());
    }

    static String word(World<State> world, Entity<Verdict> shown) {
        Verdict.Timing timing = shown.data().timing();
        return slip(world, shown).getOrElse(timing == Verdict.Timing.STRAY ? "OFF BEAT" : timing.name());
    }

    /** How a move that met nothing was wrong, if it was meant for a note. */
    private static Option<String> slip(World<State> world, Entity<Verdict> shown) {
        Seq<Fight.Flight> near = world.all(Fight.FLIGHT)
                .map(Entity::data)
                .filter(flight -> Math.abs(lateness(world, shown, flight)) < NEAR)
                .sortBy(flight -> Math.abs(lateness(world, shown, flight)));
        return near.find(flight -> flight.attack().move() == shown.data().move())
                .map(flight -> lateness(world, shown, flight) < 0 ? "TOO EARLY" : "TOO LATE")
                .orElse(near.headOption().map(other -> "WRONG KEY"))
                .filter(slip -> shown.data().timing() == Verdict.Timing.STRAY);
    }

    private static double lateness(World<State> world, Entity<Verdict> shown, Fight.Flight flight) {
        return (double) world.time().minus(world.tempo().timeOf(flight.lands())).toNanos() / 1e9 - shown.age();
    }

    private static Picture label(String word, Colour colour) {
        double width = Hud.FONT.width(word, 16) + 12;
        return Picture.group(
                Art.box(-width / 2, -14, width, 28).colour(Art.INK).opacity(0.8), Hud.text(word, 16, colour));
    }

    private static Colour colour(Verdict verdict) {
        return switch (verdict.timing()) {
            case PERFECT, HELD -> Art.CREAM;
            case EARLY, LATE -> Signs.colour(Move.HIGH);
            case MISS, DROPPED -> Colour.RED;
            case STRAY -> Colour.ORANGE;
        };
    }
}
