package dev.downbeat.examples.asteroids;

import dev.downbeat.examples.common.Neon;
import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.Ease;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Gradient;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** How things look: glowing lines, as on a vector monitor. */
final class Art {
    static final Colour SHIP_COLOUR = Colour.CYAN;
    static final Picture HULL = Picture.polygon(27, 0, -17, -17, -9, 0, -17, 17);
    static final Picture BULLET = Neon.glow(Picture.line(-20, 0, 4, 0).stroke(4), Colour.YELLOW);
    static final Picture SAUCER_SHOT = Neon.glow(Picture.line(-10, 0, 4, 0).stroke(6), Colour.RED);

    private static final Picture SHIP = solid(HULL, Picture.line(12, 0, -1, 0), SHIP_COLOUR);
    private static final Picture FLAME = Neon.glow(Picture.polygon(0, -7, -34, 0, 0, 7), Colour.ORANGE);
    private static final Picture SAUCER = Picture.polygon(
            -1.25, 0.1, -0.55, -0.3, -0.35, -0.75, 0.35, -0.75, 0.55, -0.3, 1.25, 0.1, 0.6, 0.55, -0.6, 0.55);
    private static final Picture SAUCER_SEAMS =
            Picture.group(Picture.line(-0.55, -0.3, 0.55, -0.3), Picture.line(-1.25, 0.1, 1.25, 0.1));

    /** Outlines and cracks of radius 1, the same in every run. */
    private static final Seq<Boulder> BOULDERS =
            Array.tabulate(9, seed -> Boulder.of(Rng.seeded(seed).dice()));

    private static final Seq<Picture> CONSTELLATIONS =
            Array.tabulate(4, seed -> stars(Rng.seeded(seed).dice()));
    private static final Picture PLANET = planet(Colour.rgb(0x2A2670));

    private record Boulder(Picture outline, Picture cracks) {
        private static final int CORNERS = 11;

        static Boulder of(Dice dice) {
            Seq<Vec> corners = Array.tabulate(
                    CORNERS,
                    i -> Vec.polar(dice.between(0.8, 1.15), (i + dice.between(-0.25, 0.25)) * 2 * Math.PI / CORNERS));
            Seq<Vec> face = Array.of(0, 3, 6, 8).map(i -> corners.get(i).times(dice.between(0.35, 0.6)));
            Seq<Picture> ridges = face.zipWith(Array.of(0, 3, 6, 8).map(corners::get), Picture::line);
            return new Boulder(Picture.polygon(corners), Picture.group(ridges.append(Picture.polygon(face))));
        }
    }

    private Art() {}

    static Colour colour(Rocks.Size size) {
        return switch (size) {
            case LARGE -> Colour.rgb(0x9A6BFF);
            case MEDIUM -> Colour.MAGENTA;
            case SMALL -> Colour.ORANGE;
        };
    }

    static Colour colour(Saucers.Model model) {
        return model == Saucers.Model.LARGE ? Colour.GREEN : Colour.RED;
    }

    static Picture ship(boolean thrusting, boolean shielded, double age) {
        double flicker = 1 + 0.3 * StrictMath.sin(70 * age);
        return Picture.group(
                thrusting ? FLAME.scaled(flicker, 1).at(-13, 0) : Picture.empty(),
                SHIP,
                shielded ? Neon.glow(Picture.circle(40), SHIP_COLOUR).opacity(flicker - 0.6) : Picture.empty());
    }

    static Picture rock(Rocks.Size size, long id) {
        Boulder boulder = BOULDERS.get((int) (id % BOULDERS.size()));
        return solid(boulder.outline(), boulder.cracks(), colour(size)).scaled(size.radius);
    }

    static Picture saucer(Saucers.Model model, double beat) {
        int lit = (int) (beat * 4) % 4;
        Picture lamps = Picture.group(Array.tabulate(
                4, i -> Picture.dot().at(0.3 * i - 0.45, 0.33).opacity(i == lit ? 1 : 0.35)));
        return Picture.group(solid(SAUCER, SAUCER_SEAMS, colour(model)), lamps).scaled(model.radius);
    }

    /** A ring that spreads from some points, as their life goes from 0 to 1. */
    static Picture award(int points, double life) {
        double fade = 1 - Math.min(1, life);
        return Picture.group(
                Picture.circle(20 + 90 * Ease.OUT.apply(1 - fade)).opacity(0.6 * fade * fade),
                Picture.text(String.valueOf(points), 20).colour(Colour.YELLOW).opacity(2 * fade));
    }

    /** Stars and a planet. A quarter of the stars twinkle on each beat. */
    static Picture sky(World<?> world) {
        int twinkling = (int) world.beat() % CONSTELLATIONS.size();
        Picture stars = Picture.group(
                CONSTELLATIONS.zipWithIndex((some, i) -> some.opacity(i == twinkling ? 1 - 0.5 * world.phase() : 0.5)));
        return Picture.group(
                stars.scaled(world.size().x(), world.size().y()),
                PLANET.at(0.84 * world.size().x(), 0.8 * world.size().y()));
    }

    private static Picture solid(Picture outline, Picture details, Colour colour) {
        return Picture.group(
                outline.filled().colour(colour.towards(Colour.BLACK, 0.86)),
                details.colour(colour).opacity(0.5),
                Neon.glow(outline.stroke(2.6), colour));
    }

    /** Dots scattered over a square of side 1. */
    private static Picture stars(Dice dice) {
        return Picture.group(Array.fill(
                45,
                () -> Picture.dot()
                        .stroke(dice.between(0.8, 2.2))
                        .colour(Colour.BLUE.towards(Colour.WHITE, dice.nextDouble()))
                        .at(dice.nextDouble(), dice.nextDouble())));
    }

    private static Picture planet(Colour colour) {
        Picture rings = Picture.group(Array.of(290, 315, 330, 365)
                .map(radius -> Picture.line(Array.rangeClosed(0, 40).map(i -> Vec.polar(radius, i * Math.PI / 40)))));
        Picture globe = Picture.circle(190)
                .filled()
                .shaded(Gradient.radial(Vec.of(25, 50), 245)
                        .stop(0.55, colour.towards(Colour.BLACK, 0.8))
                        .stop(1, colour));
        return Picture.group(rings.scaled(1, -0.22), globe, rings.scaled(1, 0.22))
                .colour(colour)
                .rotated(-0.35);
    }
}
