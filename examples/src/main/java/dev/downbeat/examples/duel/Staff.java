package dev.downbeat.examples.duel;

import dev.downbeat.world.Entity;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Gradient;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** The playfield, drawn as a bar of music: a line for each move, along which its attacks fly to their target. */
final class Staff {
    static final double TARGET_X = 340;
    static final double SOURCE_X = 930;
    private static final double TOP = 348;

    private Staff() {}

    static double y(Move move) {
        return Art.FLOOR - 210 + 60 * Move.FROM_THE_TOP.indexOf(move);
    }

    static Picture lines(World<State> world) {
        Picture shade = Art.box(0, TOP - 40, 1280, Art.FLOOR - TOP + 40)
                .shaded(Gradient.linear(Vec.of(0, TOP - 40), Vec.of(0, Art.FLOOR))
                        .stop(0, Art.INK, 0)
                        .stop(0.25, Art.INK, 0.45)
                        .stop(1, Art.INK, 0));
        Picture lanes = Picture.group(Move.ALL.map(move -> Art.box(TARGET_X + 32, y(move) - 1, SOURCE_X - TARGET_X, 2)
                .colour(Signs.colour(move))
                .opacity(0.2)));
        long bar = (long) world.bar();
        return Picture.group(shade, lanes, beatLines(world, bar), beatLines(world, bar + 1));
    }

    static Picture targets(World<State> world) {
        return Picture.group(Move.ALL.map(move -> target(world, move)));
    }

    /** The attacks that are to be met first: one, or the notes of a chord. */
    static Seq<Fight.Flight> next(World<State> world) {
        Seq<Fight.Flight> coming =
                world.all(Fight.FLIGHT).map(Entity::data).filter(flight -> barsAway(world, flight) > -0.06);
        return coming.takeWhile(flight -> flight.lands().equals(coming.head().lands()));
    }

    static Picture notes(World<State> world) {
        Seq<Fight.Flight> flights = world.all(Fight.FLIGHT).map(Entity::data);
        return Picture.group(
                Picture.group(flights.zipWith(flights.drop(1), (one, next) -> tie(world, one, next))),
                Picture.group(world.all(Holds.HOLD).map(hold -> held(world, hold.data()))),
                Picture.group(world.state().riff().map(note -> outgoing(world, note))),
                Picture.group(flights.reverse().map(flight -> incoming(world, flight))));
    }

    /** The short beat that ends a bar of 7/8 gets no line, which shows the bar as two, two and three. */
    private static Picture beatLines(World<State> world, long bar) {
        double start = world.tempo().barStart(bar).toDouble();
        double length = world.tempo().barLength(bar).toDouble();
        return Picture.group(List.range(0, (int) length).map(beat -> {
            double away = (start + beat - world.beat()) / length;
            return away < 0 || away > 1
                    ? Picture.empty()
                    : Art.box(x(away) - 1, TOP, beat == 0 ? 4 : 2, Art.FLOOR - TOP)
                            .opacity((beat == 0 ? 0.3 : 0.12) * Art.share(away, 1, 0.85));
        }));
    }

    /** The notes of a chord share a stem. */
    private static Picture tie(World<State> world, Fight.Flight one, Fight.Flight other) {
        double x = x(barsAway(world, one));
        return one.lands().equals(other.lands())
                ? Picture.line(x, y(one.attack().move()), x, y(other.attack().move()))
                        .stroke(8)
                        .colour(Art.CREAM)
                        .opacity(seen(world, one))
                : Picture.empty();
    }

    /** What is left of a long note pours into its target. */
    private static Picture held(World<State> world, Holds.Hold hold) {
        Colour colour = Signs.colour(hold.move()).towards(Colour.WHITE, 0.4);
        return Picture.group(
                        Art.lamp(90 + 14 * StrictMath.sin(25 * world.beat()), colour),
                        tail(world, hold.until().toDouble() - world.beat(), colour),
                        note(world, hold.move()))
                .at(TARGET_X, y(hold.move()));
    }

    private static Picture tail(World<State> world, double beats, Colour colour) {
        double length = Math.max(
                0,
                (SOURCE_X - TARGET_X)
                        * beats
                        / world.tempo().barLength((long) world.bar()).toDouble());
        return Picture.group(Art.box(0, -12, length, 24).opacity(0.75), Art.box(length - 3, -19, 6, 38))
                .colour(colour);
    }

    /** A note that is played by ear is gone as soon as it is heard, and comes back only to show that it was missed. */
    private static double seen(World<State> world, Fight.Flight flight) {
        double away = barsAway(world, flight);
        double shown = flight.byEar() ? Art.share(away, 0.84, 0.94) + Art.share(away, -0.03, -0.05) : 1;
        return shown * Art.share(away, -0.18, -0.06);
    }

    private static double barsAway(World<State> world, Fight.Flight flight) {
        return (flight.lands().toDouble() - world.beat())
                / flight.lands().minus(flight.played()).toDouble();
    }

    private static double x(double barsAway) {
        return TARGET_X + (SOURCE_X - TARGET_X) * barsAway;
    }

    private static Picture target(World<State> world, Move move) {
        double pressed = world.all(Gestures.MOVE)
                .findLast(gesture -> gesture.data().move() == move)
                .map(gesture -> Art.share(gesture.age(), 0.2, 0))
                .getOrElse(0.0);
        Colour colour = Signs.colour(move);
        return Picture.group(
                        Signs.shape(move)
                                .filled()
                                .colour(Art.INK.towards(colour, 0.7 * pressed))
                                .opacity(0.75),
                        Signs.shape(move).stroke(3).opacity(0.6 + 0.4 * Art.throb(world)),
                        Signs.mark(world, move).opacity(0.55))
                .colour(colour)
                .scaled(1 + 0.18 * pressed)
                .at(TARGET_X, y(move));
    }

    private static Picture incoming(World<State> world, Fight.Flight flight) {
        double away = barsAway(world, flight);
        Move move = flight.attack().move();
        Colour colour = Signs.colour(move);
        double fresh = Art.share(away, 0.9, 1);
        // A long note grows for as long as the boss sings it.
        double sung = Math.min(
                flight.attack().held().toDouble(),
                world.beat() - flight.played().toDouble());
        Picture behind = flight.attack().isHeld() ? tail(world, sung, colour) : trail(colour);
        // A ring closes on the target, to meet it on the very beat.
        Picture warning = flight.byEar() || away < 0 || away > 0.25
                ? Picture.empty()
                : Picture.circle(28 + 160 * away).stroke(3).colour(colour).opacity(0.8 * Art.share(away, 0.25, 0));
        return Picture.group(
                        warning.at(TARGET_X, 0),
                        fresh == 0
                                ? Picture.empty()
                                : Art.lamp(110, colour).opacity(fresh).at(SOURCE_X, 0),
                        Picture.group(behind, note(world, move).scaled(1 + 0.35 * fresh))
                                .opacity(seen(world, flight))
                                .at(x(away), 0))
                .at(0, y(move));
    }

    /** A note of the player's own flies to the mirror, and reaches it as it is played back. */
    private static Picture outgoing(World<State> world, State.Played played) {
        double left = (played.position().toDouble() - world.beat())
                / world.tempo().barLength((long) world.bar()).toDouble();
        Move move = played.move();
        return left <= 0
                ? Picture.empty()
                : Picture.group(
                                trail(Signs.colour(move)),
                                Signs.shape(move).stroke(4).glow(12))
                        .colour(Signs.colour(move))
                        .scaled(-0.7, 0.7)
                        .at(x(1 - left), y(move));
    }

    private static Picture note(World<State> world, Move move) {
        Colour colour = Signs.colour(move);
        Picture stem = move == Move.HIGH
                ? Picture.polygon(19, 0, 19, -52, 25, -52, 41, -36, 38, -24, 34, -33, 25, -38, 25, 0)
                : Picture.empty();
        return Picture.group(
                Art.lamp(58, colour).opacity(0.75),
                stem.filled().colour(colour),
                Signs.shape(move)
                        .filled()
                        .shaded(Gradient.linear(Vec.of(0, -28), Vec.of(0, 28))
                                .stop(0, colour.towards(Colour.WHITE, 0.65))
                                .stop(0.55, colour)),
                Signs.shape(move).stroke(2),
                Signs.mark(world, move).colour(Art.INK));
    }

    private static Picture trail(Colour colour) {
        return Picture.polygon(0, -22, 120, -3, 120, 3, 0, 22)
                .filled()
                .shaded(Gradient.linear(Vec.ZERO, Vec.of(120, 0))
                        .stop(0, colour, 0.6)
                        .stop(1, colour, 0))
                .additive();
    }
}
