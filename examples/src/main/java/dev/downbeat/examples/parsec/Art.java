package dev.downbeat.examples.parsec;

import dev.downbeat.examples.common.Neon;
import dev.downbeat.world.Ease;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Gradient;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.time.Duration;

/** How things look. */
final class Art {
    static final Picture PHOTON = Neon.glow(Picture.line(-2, 0, 7, 0).stroke(3), Colour.RED);

    private static final double PIXEL = 2;
    private static final double LASER_LENGTH = 130;
    private static final Seq<Colour> GROUND_COLOURS =
            Array.of(Colour.GREEN, Colour.ORANGE, Colour.CYAN, Colour.MAGENTA, Colour.YELLOW, Colour.RED);

    private static final Picture FLAME = Picture.group(
            Picture.polygon(0, -4, -20, 0, 0, 4).filled().colour(Colour.ORANGE),
            Picture.polygon(0, -2, -11, 0, 0, 2).filled());

    private static final Colour NIGHT = Colour.rgb(0x04040F);
    private static final Colour DUSK = Colour.rgb(0x5C1F66);

    /** Night, which brightens towards the horizon. */
    static final Picture SKY = Picture.rectangle(Rect.of(0, 0, Parsec.WIDTH, 420))
            .filled()
            .shaded(Gradient.linear(Vec.ZERO, Vec.of(0, 360))
                    .stop(0, NIGHT)
                    .stop(0.4, NIGHT.towards(DUSK, 0.12))
                    .stop(0.7, NIGHT.towards(DUSK, 0.45))
                    .stop(1, DUSK));

    private static final Picture MOON = Picture.group(
                    Picture.circle(40).colour(Colour.rgb(0x7C6FC8)).glow(16),
                    Picture.circle(37).colour(Colour.rgb(0x14122E)).at(3, -2))
            .filled();

    /** One field's width of far mountains, whose ends meet. */
    private static final Picture RANGE = Picture.polygon(
                    0, 40, 0, -30, 50, -62, 84, -44, 140, -96, 176, -60, 200, -70, 262, -22, 320, -54, 350, -42, 410,
                    -84, 440, -66, 466, -76, 530, -28, 584, -52, 641, -30, 641, 40)
            .filled()
            .colour(Colour.rgb(0x1B0E33));

    private Art() {}

    static Colour groundColour(int level) {
        return GROUND_COLOURS.get((level - 1) % GROUND_COLOURS.size());
    }

    /** The far mountains pass at a fifth of the ground's speed. */
    static Picture distance(Duration time) {
        double scrolled = (time.toNanos() / 1e9 * Planet.SPEED / 5) % Parsec.WIDTH;
        return Picture.group(
                MOON.at(560, 70),
                Picture.group(RANGE, RANGE.at(Parsec.WIDTH, 0)).at(-scrolled, Planet.PLAIN));
    }

    /** An overheating ship flashes red on the eighth notes. */
    static Picture ship(Gauges gauges, double beat) {
        boolean flashing = gauges.alert() == Alert.OVERHEATING && beat % 0.5 < 0.25;
        double flame = gauges.fuel() == 0 ? 0 : 1.2 - 2 * (beat % 0.25);
        return Picture.group(
                FLAME.scaled(flame, 1).at(-21, 2),
                Picture.sprite(Fleet.SHIP).scaled(PIXEL).colour(flashing ? Colour.RED : Colour.WHITE));
    }

    /** A bolt's tail never reaches back past the ship that fired it. */
    static Picture laser(double flown) {
        return Neon.glow(Picture.line(-Math.min(flown, LASER_LENGTH), 0, 0, 0), Colour.CYAN);
    }

    /** Enemies swell a little on each beat, and hunters show their armour. */
    static Picture enemy(Enemies.Enemy enemy, double phase) {
        Picture craft = Picture.sprite(Fleet.of(enemy.foe())).scaled(PIXEL + 0.3 * (1 - Ease.OUT.apply(phase)));
        if (!enemy.foe().hunts()) {
            return craft;
        }
        Picture pips = Picture.group(Array.tabulate(
                enemy.armour(), i -> Picture.rectangle(4, 2).at(6 * i - 12, -17)));
        return Picture.group(craft, pips.filled());
    }

    static Picture ground(Terrain terrain, int level) {
        Colour colour = groundColour(level);
        Picture surface = Picture.line(terrain.surface());
        return Picture.group(
                Picture.polygon(terrain.body()).filled().colour(colour.towards(Colour.BLACK, 0.8)),
                surface.scaled(1, 0.55)
                        .at(0, 7)
                        .colour(colour.towards(Colour.BLACK, 0.55))
                        .stroke(1),
                surface.scaled(1, 0.2)
                        .at(0, 16)
                        .colour(colour.towards(Colour.BLACK, 0.68))
                        .stroke(1),
                surface.colour(colour).layer(1));
    }

    static Picture roof(int level) {
        Colour colour = groundColour(level);
        Picture shape = Picture.polygon(Planet.ROOF_SHAPE.corners());
        return Picture.group(
                shape.filled().colour(colour.towards(Colour.BLACK, 0.8)),
                shape.colour(colour),
                Picture.text("FUEL", 14).colour(Colour.YELLOW).at(0, -19));
    }

    /** Chevrons that run through the tunnel, one step to a beat. */
    static Picture fuel(double phase) {
        Picture chevrons = Picture.group(Array.tabulate(
                6, i -> Picture.line(-5, -10, 5, 0, -5, 10).at(32 * (i + phase - 3), 0)));
        return Picture.group(
                        Picture.rectangle(Planet.TUNNEL_LENGTH - 20, Planet.TUNNEL_HEIGHT)
                                .filled()
                                .opacity(0.14),
                        chevrons.opacity(0.7))
                .colour(Colour.YELLOW);
    }
}
