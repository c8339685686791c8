package dev.downbeat.examples.lanes;

import static dev.downbeat.examples.lanes.Road.HEIGHT;
import static dev.downbeat.examples.lanes.Road.HORIZON;
import static dev.downbeat.examples.lanes.Road.WIDTH;

import dev.downbeat.examples.common.Neon;
import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Gradient;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.List;

/** The scenery: a setting sun, towers that jump on the beat, and a grid that rolls by in time. */
final class Skyline {
    private static final Colour NIGHT = Colour.rgb(0x08031C);
    private static final Colour DUSK = Colour.rgb(0x57136B);
    private static final Colour GROUND = Colour.rgb(0x13062E);
    private static final Colour GRID = Colour.rgb(0x9B30D9);
    private static final Colour PINK = Colour.rgb(0xFF2D95);
    private static final int SUN_RADIUS = 170;
    private static final int TOWERS_A_SIDE = 15;

    private static final Picture SKY = Picture.group(dusk(), stars(), sun().at(WIDTH / 2, HORIZON - 40));
    private static final Picture PLAIN = Picture.group(
            Picture.rectangle(Rect.of(0, HORIZON, WIDTH, HEIGHT - HORIZON))
                    .filled()
                    .colour(GROUND),
            Picture.group(List.of(3, 4, 5, 7, 9, 12, 16, 22, 32)
                            .flatMap(n -> List.of(-n, n))
                            .map(Road::rail))
                    .colour(GRID)
                    .opacity(0.45));

    private Skyline() {}

    static Picture picture(World<? extends Stage> world) {
        Picture towers = Picture.group(List.range(0, TOWERS_A_SIDE).map(tower -> tower(tower, world)));
        return Picture.group(
                SKY,
                Picture.group(towers, towers.flipped()).at(WIDTH / 2, HORIZON),
                PLAIN,
                Road.beatLines(world, 30).colour(GRID),
                Neon.glow(Picture.line(0, HORIZON, WIDTH, HORIZON), Colour.MAGENTA));
    }

    private static Picture tower(int tower, World<? extends Stage> world) {
        Dice dice = Rng.seeded(tower).dice();
        double jump =
                Rng.seeded(tower).fork((long) Math.floor(world.beat())).dice().nextDouble();
        double calm = 1 - world.phase();
        double height = 12
                + dice.between(10.0, 25.0 + 4 * tower)
                + jump * calm * calm * 14 * world.state().tally().multiplier();
        double left = 200 + 40 * tower;
        return Picture.group(
                Picture.rectangle(Rect.of(left, -height, 34, height)).filled().colour(NIGHT),
                Picture.rectangle(Rect.of(left, -height, 34, 3))
                        .filled()
                        .colour(Colour.CYAN.towards(GRID, world.phase())));
    }

    private static Picture dusk() {
        return Picture.rectangle(Rect.of(0, 0, WIDTH, HORIZON))
                .filled()
                .shaded(Gradient.linear(Vec.ZERO, Vec.of(0, HORIZON))
                        .stop(0, NIGHT)
                        .stop(0.5, NIGHT.towards(DUSK, 0.25))
                        .stop(1, DUSK));
    }

    private static Picture stars() {
        Dice dice = Rng.seeded(0).dice();
        return Picture.group(List.fill(
                70,
                () -> Picture.rectangle(2, 2)
                        .filled()
                        .opacity(dice.between(0.2, 0.9))
                        .at(dice.between(0, WIDTH), dice.between(0, HORIZON - 70))));
    }

    /** A disc seen through slats, which thin out towards the horizon. */
    private static Picture sun() {
        Picture slats = Picture.group(List.range(0, 6)
                .map(slat -> Picture.rectangle(Rect.of(-SUN_RADIUS, -80 + 21 * slat, 2 * SUN_RADIUS, 18 - 1.8 * slat)))
                .prepend(Picture.rectangle(Rect.of(-SUN_RADIUS, -SUN_RADIUS, 2 * SUN_RADIUS, SUN_RADIUS - 83))));
        Gradient setting = Gradient.linear(Vec.of(0, -SUN_RADIUS), Vec.of(0, 20))
                .stop(0, Colour.YELLOW)
                .stop(1, PINK);
        Picture disc = Picture.circle(SUN_RADIUS).filled();
        return Picture.group(
                disc.colour(PINK).glow(90).opacity(0.3), disc.shaded(setting).clipped(slats));
    }
}
