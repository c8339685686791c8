package dev.downbeat.examples.duel;

import dev.downbeat.canvas.TiledMap;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Gradient;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.List;
import java.util.function.DoublePredicate;
import java.util.function.Function;

/** The arena and all that is in it, from back to front. */
final class Art {
    /** Units to a pixel of the art. */
    static final double PIXEL = 4;

    static final double FLOOR = 148 * PIXEL;
    static final Colour INK = Colour.rgb(0x0B0814);
    static final Colour CREAM = Colour.rgb(0xFFF3DC);

    private static final Function<Boss, TiledMap> ARENAS =
            Boss.eachWhenNeeded(boss -> TiledMap.resource(Art.class, boss.file() + ".tmx"));

    private Art() {}

    static Picture draw(World<State> world) {
        Boss boss = world.state().boss();
        boolean fighting = world.state().isFighting();
        return Picture.stack(
                ARENAS.apply(boss).picture(world.time()).scaled(PIXEL),
                spotlights(world),
                footlights(world),
                motes(world),
                darkness(world),
                fighting ? Staff.lines(world) : Picture.empty(),
                Actors.draw(world),
                fighting ? Staff.targets(world) : Picture.empty(),
                Picture.group(world.all(Gestures.VERDICT).map(Sparks::of)),
                Picture.group(world.all(Gestures.FALL).map(Sparks::ofFall)),
                fighting ? Staff.notes(world) : Picture.empty());
    }

    static Colour colourOf(Boss boss) {
        return Colour.rgb(
                switch (boss) {
                    case ENGINE -> 0xFF9A48;
                    case SEVEN -> 0x9DB8FF;
                    case ECHO -> 0x6FF0E0;
                });
    }

    /** 1 on each beat, and dying away. Beats are counted from the bar line, so that it limps in 7/8. */
    static double throb(World<State> world) {
        double beats = world.beat() - world.tempo().barStart((long) world.bar()).toDouble();
        return StrictMath.pow(1 - beats % 1, 3);
    }

    /** How far a value has gone from one mark to another, from 0 to 1. */
    static double share(double value, double from, double to) {
        return Math.max(0, Math.min(1, (value - from) / (to - from)));
    }

    static Picture box(double left, double top, double width, double height) {
        return Picture.rectangle(Rect.of(left, top, width, height)).filled();
    }

    /** A round pool of added light. */
    static Picture lamp(double radius, Colour colour) {
        return Picture.circle(radius)
                .filled()
                .shaded(Gradient.radial(Vec.ZERO, radius)
                        .stop(0, colour)
                        .stop(0.4, colour, 0.3)
                        .stop(1, colour, 0))
                .additive();
    }

    /** The lights go down for a call that is played by ear, and for its answer. */
    private static Picture darkness(World<State> world) {
        DoublePredicate dark =
                bar -> world.state().isByEar(bar) || world.state().isByEar(bar - 1);
        double fading = share(world.bar() % 1, 0.75, 1);
        double depth = (dark.test(world.bar()) ? 1 - fading : 0) + (dark.test(world.bar() + 1) ? fading : 0);
        return depth == 0 ? Picture.empty() : box(0, 0, 1280, 720).colour(INK).opacity(0.8 * depth);
    }

    /** Embers, dust or glints, which rise at the pace of the music. */
    private static Picture motes(World<State> world) {
        double drift = world.beat() * 14;
        return Picture.group(List.range(0, 28).map(mote -> {
                    double risen = (mote * 97 + drift * (1 + mote % 3)) % 420;
                    double x = mote * 467 % 1280 + 20 * StrictMath.sin(risen / 50 + mote);
                    return box(x, 400 - risen, PIXEL, PIXEL).opacity(0.7 * StrictMath.sin(Math.PI * risen / 420));
                }))
                .colour(colourOf(world.state().boss()))
                .additive();
    }

    /** Each part lights another pair, which swing once in two bars. In the encore they turn red. */
    private static Picture spotlights(World<State> world) {
        State state = world.state();
        int part = state.boss().partAt(state.songBar(world.bar()));
        boolean fighting = state.isFighting();
        int pairs = fighting ? Math.min(2, part) : state.stage() == State.Stage.ENDING ? 2 : 0;
        Colour colour = fighting && part == Boss.ENCORE ? Colour.RED : colourOf(state.boss());
        Picture beam = Picture.polygon(-8, 0, 8, 0, 84, 440, -84, 440)
                .filled()
                .shaded(Gradient.linear(Vec.ZERO, Vec.of(0, 440))
                        .stop(0, colour)
                        .stop(1, colour, 0))
                .opacity(0.4 + 0.15 * throb(world));
        return Picture.group(List.range(0, pairs)
                        .flatMap(pair -> List.of(-1, 1)
                                .map(side -> beam.rotated(
                                                side * (0.2 + 0.4 * StrictMath.sin(Math.PI * (world.bar() + pair))))
                                        .at(640 + side * (440 - 260 * pair), -10))))
                .additive();
    }

    /** The floor lights up on each beat, and more brightly as the streak grows. */
    private static Picture footlights(World<State> world) {
        Colour colour = colourOf(world.state().boss());
        double strength = 0.16 + 0.24 * share(world.state().tally().streak(), 0, 24);
        return box(0, FLOOR - 56, 1280, 88)
                .shaded(Gradient.linear(Vec.of(0, FLOOR - 56), Vec.of(0, FLOOR + 32))
                        .stop(0, colour, 0)
                        .stop(0.4, colour, 0.3)
                        .stop(0.64, colour)
                        .stop(1, colour, 0))
                .opacity(strength * throb(world))
                .additive();
    }
}
