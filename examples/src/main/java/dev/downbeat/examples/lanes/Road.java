package dev.downbeat.examples.lanes;

import dev.downbeat.examples.common.Neon;
import dev.downbeat.streams.Fraction;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Gradient;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.List;
import java.time.Duration;

/** The four lanes in perspective. A place on the road is so many lanes from its middle and beats from the line. */
final class Road {
    static final double WIDTH = 1600;
    static final double HEIGHT = 900;
    static final double HORIZON = 270;
    static final double LINE = 770;
    static final Duration FLARE_TIME = Duration.ofMillis(280);

    /** The bottom of the screen and, near enough, the horizon, in beats from the line. */
    static final double NEAR = -0.5;

    static final double FAR = 200;

    private static final double LANE_WIDTH = 180;
    private static final double BEATS_TO_HALF_SIZE = 1.9;
    private static final double BEAM_BEATS = 3.2;
    private static final Colour TARMAC = Colour.rgb(0x07041A);
    private static final Picture GEM = Picture.polygon(-70, 0, -52, -19, 52, -19, 70, 0, 52, 19, -52, 19);

    private Road() {}

    static Vec place(double across, double beatsAway) {
        double scale = scale(beatsAway);
        return Vec.of(WIDTH / 2 + across * LANE_WIDTH * scale, HORIZON + (LINE - HORIZON) * scale);
    }

    static Picture picture(World<State> world) {
        Colour edge = List.of(Colour.BLUE, Colour.CYAN, Colour.YELLOW, Colour.MAGENTA)
                .get(world.state().tally().multiplier() - 1);
        Picture road = Picture.group(
                strip(-2, 2, NEAR, FAR).colour(TARMAC),
                beatLines(world, 2).colour(Colour.GREY),
                Picture.group(List.of(-1, 0, 1).map(Road::rail))
                        .colour(Colour.BLUE)
                        .opacity(0.35),
                Neon.glow(Picture.group(rail(-2), rail(2)).stroke(3), edge));
        return world.state().isPlaying() ? Picture.group(road, pads(world)) : road;
    }

    /** A line for each coming beat, so many lanes to either side; bar lines are the brighter. */
    static Picture beatLines(World<?> world, double reach) {
        long first = (long) Math.ceil(world.beat() + NEAR);
        return Picture.group(List.range(first, first + 12).map(beat -> {
            double away = beat - world.beat();
            boolean bar = world.tempo().barsAt(Fraction.of(beat)).isWhole();
            return Picture.line(place(-reach, away), place(reach, away)).opacity((bar ? 0.9 : 0.45) * (1 - away / 12));
        }));
    }

    static Picture rail(double across) {
        return Picture.line(place(across, NEAR), place(across, FAR));
    }

    static Picture gem(Gem gem, World<?> world) {
        double away = gem.beatsAway(world);
        Colour colour = gem.lane().colour;
        return Picture.group(
                        GEM.at(0, 10).filled().colour(colour.towards(Colour.BLACK, 0.6)),
                        GEM.filled().colour(colour),
                        Neon.glow(GEM, colour),
                        GEM.scaled(0.6, 0.22).at(0, -3).filled().opacity(0.85))
                .scaled(scale(away))
                .opacity(2 * (Chart.LEAD_BEATS - away));
    }

    /** The light that shoots up a lane from its pad, {@code age} seconds after a note is played. */
    static Picture flare(Lane lane, double age) {
        double spent = age * 1000 / FLARE_TIME.toMillis();
        Vec pad = place(lane.across(), 0);
        return Picture.group(
                        beam(lane).at(pad.times(-1)),
                        GEM.filled(),
                        Neon.glow(GEM.scaled(1 + 0.7 * spent, 1 + 2 * spent).stroke(3), lane.colour))
                .opacity(1 - spent);
    }

    private static Picture pads(World<?> world) {
        return Picture.group(
                Neon.glow(Picture.line(place(-2, 0), place(2, 0)), Colour.WHITE),
                Picture.group(List.of(Lane.values())
                        .map(lane -> pad(lane, world.input().down(lane.control)))));
    }

    private static Picture pad(Lane lane, boolean held) {
        Picture pad = Picture.group(
                GEM.filled().colour(TARMAC.towards(lane.colour, held ? 0.7 : 0.12)),
                Neon.glow(GEM, lane.colour),
                Picture.text(lane.control.keys().head(), 18).colour(lane.colour));
        return Picture.group(held ? beam(lane) : Picture.empty(), pad.at(place(lane.across(), 0)));
    }

    /** Light on a lane, which fades with distance. */
    private static Picture beam(Lane lane) {
        double middle = lane.across();
        Gradient fading = Gradient.linear(place(0, 0), place(0, BEAM_BEATS))
                .stop(0, lane.colour, 0.45)
                .stop(1, lane.colour, 0);
        return strip(middle - 0.5, middle + 0.5, 0, BEAM_BEATS).shaded(fading).additive();
    }

    private static Picture strip(double left, double right, double near, double far) {
        return Picture.polygon(List.of(place(left, near), place(right, near), place(right, far), place(left, far)))
                .filled();
    }

    private static double scale(double beatsAway) {
        return 1 / (1 + Math.max(-1, beatsAway) / BEATS_TO_HALF_SIZE);
    }
}
