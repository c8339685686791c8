package dev.downbeat.examples.duel;

import dev.downbeat.world.World;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;

/** The arena and all that is in it. */
final class Art {
    static final double FLOOR = 592;
    static final double STRIKE_X = 300;
    private static final double BOSS_X = 940;

    private Art() {}

    static Picture draw(World<State> world) {
        return Picture.stack(
                Picture.line(STRIKE_X, 300, STRIKE_X, FLOOR).colour(Colour.GREY),
                Picture.group(world.all(Fight.FLIGHT).map(flight -> attack(flight.data(), world))));
    }

    private static Picture attack(Fight.Flight flight, World<State> world) {
        double share = (world.beat() - flight.played().toDouble())
                / flight.lands().minus(flight.played()).toDouble();
        Move move = flight.attack().move();
        return Picture.group(Picture.circle(26), Hud.FONT.text(world.input().prompt(move.control(1)), 10))
                .at(BOSS_X + (STRIKE_X - BOSS_X) * share, FLOOR - 30 - 75 * move.ordinal());
    }
}
