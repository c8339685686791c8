package dev.downbeat.examples.lanes;

import static dev.downbeat.examples.lanes.Road.HEIGHT;
import static dev.downbeat.examples.lanes.Road.HORIZON;
import static dev.downbeat.examples.lanes.Road.WIDTH;

import dev.downbeat.examples.common.Neon;
import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.List;

/** The scenery: a setting sun, towers that jump on the beat, and a grid that rolls by in time. */
final class Skyline {
    private static final Colour NIGHT = Colour.rgb(0x08031C);
    private static final Colour DUSK = Colour.rgb(0x57136B);
    private static final Colour GROUND = Colour.rgb(0x13062E);
    private static final Colour GRID = Colour.rgb(0x9B30D9);
    private static final int SKY_BANDS = 27;
    private static final int SUN_RADIUS = 170;
    private static final int TOWERS_A_SIDE = 15;

    private static final Picture SKY = Picture.group(bands(), stars(), sun().at(WIDTH / 2, HORIZON - 40));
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

    static Picture picture(World<State> world) {
        Picture towers = Picture.group(List.range(0, TOWERS_A_SIDE).map(tower -> tower(tower, world)));
        return Picture.group(
                SKY,
                Picture.group(towers, towers.flipped()).at(WIDTH / 2, HORIZON),
                PLAIN,
                Road.beatLines(world, 30).colour(GRID),
                Neon.glow(Picture.line(0, HORIZON, WIDTH, HORIZON), Colour.MAGENTA));
    }

    private static Picture tower(int tower, World<State> world) {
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

    private static Picture bands() {
        double height = HORIZON / SKY_BANDS;
        return Picture.group(List.range(0, SKY_BANDS)
                .map(band -> Picture.rectangle(Rect.of(0, band * height, WIDTH, height + 2))
                        .filled()
                        .colour(NIGHT.towards(DUSK, (double) band * band / SKY_BANDS / SKY_BANDS))));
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

    /** Slices of a disc, which thin out towards the horizon. */
    private static Picture sun() {
        return Picture.group(List.rangeBy(-SUN_RADIUS, 40, 3)
                .filter(top -> Math.floorMod(top, 21) >= (top + 110) / 16)
                .map(top -> {
                    double upper = Math.sqrt(SUN_RADIUS * SUN_RADIUS - top * top);
                    double lower = Math.sqrt(SUN_RADIUS * SUN_RADIUS - (top + 4) * (top + 4));
                    return Picture.polygon(-upper, top, upper, top, lower, top + 4, -lower, top + 4)
                            .filled()
                            .colour(Colour.YELLOW.towards(Colour.rgb(0xFF2D95), (top + SUN_RADIUS) / 190.0));
                }));
    }
}
