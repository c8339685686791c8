package dev.downbeat.examples.platformer;

import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Gradient;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** The backdrop: a sun, and behind the level, a city that is also a spectrum analyser. */
final class Sky {
    private static final double MIST_HEIGHT = 120;
    private static final Seq<Vec> STARS = stars();

    private Sky() {}

    static Picture behind(World<Run> world) {
        Theme theme = world.state().level().theme();
        Colour haze = theme.horizon().towards(theme.zenith(), 0.35);
        Colour shade = theme.horizon().towards(theme.zenith(), 0.62);
        return Picture.group(
                sky(theme, world.size()),
                twinkle(world),
                sun(theme, world).at(world.size().x() * 0.72, 170),
                towers(world, 0.12, 30, 150, haze, haze.towards(theme.sun(), 0.18)),
                towers(world, 0.3, 46, 105, shade, shade.towards(theme.horizon(), 0.3)),
                mist(theme, world.size()));
    }

    private static Picture sky(Theme theme, Vec size) {
        return Picture.rectangle(Rect.of(0, 0, size.x(), size.y()))
                .filled()
                .shaded(Gradient.linear(Vec.ZERO, Vec.of(0, size.y()))
                        .stop(0, theme.zenith())
                        .stop(0.74, theme.horizon()));
    }

    /** Pales the foot of the city, so that a pit cannot be taken for ground. */
    private static Picture mist(Theme theme, Vec size) {
        return Picture.rectangle(Rect.of(0, 0, size.x(), MIST_HEIGHT))
                .filled()
                .shaded(Gradient.linear(Vec.ZERO, Vec.of(0, MIST_HEIGHT))
                        .stop(0, theme.horizon(), 0)
                        .stop(1, theme.horizon(), 0.32))
                .at(0, size.y() - MIST_HEIGHT);
    }

    private static Picture twinkle(World<Run> world) {
        return Picture.group(STARS.zipWithIndex((star, index) -> Picture.rectangle(2, 2)
                .filled()
                .opacity(index % 4 == (long) world.beat() % 4 ? 0.3 + 0.7 * Art.kick(world) : 0.3)
                .at(star)));
    }

    private static Picture sun(Theme theme, World<Run> world) {
        Picture disc = Picture.circle(54).filled().colour(theme.sun());
        return Picture.group(disc.glow(46).opacity(0.45 + 0.3 * Art.kick(world)), disc);
    }

    /** A row of towers that slides by at a share of the camera's speed. The more notes, the higher they jump. */
    private static Picture towers(
            World<Run> world, double parallax, double width, double tallest, Colour wall, Colour lit) {
        double scroll = world.camera().x() * parallax;
        double energy = Math.min(30, 8 + world.state().notes()) * Art.kick(world);
        long first = (long) (scroll / width);
        return Picture.group(Array.rangeClosed(
                        first, first + (long) (world.size().x() / width) + 1)
                .map(number -> {
                    Rng tower = Rng.seeded(number).fork((long) width);
                    double jump =
                            energy * tower.fork((long) world.beat()).dice().nextDouble();
                    double height = 50 + tallest * tower.dice().between(0.35, 1.0) + jump;
                    Picture lights = Picture.group(Array.range(0, 3)
                            .map(row -> Picture.rectangle(Rect.of(4, 5 + 8 * row, width - 8, 3))
                                    .opacity(1 - 0.3 * row)));
                    return Picture.group(
                                    Picture.rectangle(Rect.of(0, 0, width + 1, height))
                                            .colour(wall),
                                    lights.colour(lit))
                            .filled()
                            .at(number * width - scroll, world.size().y() - height);
                }));
    }

    private static Seq<Vec> stars() {
        Dice dice = Rng.seeded(1).dice();
        return Array.fill(48, () -> Vec.of(dice.between(0, 640), dice.between(0, 150)));
    }
}
