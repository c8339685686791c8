package dev.downbeat.benchmarks.painting;

import dev.downbeat.canvas.Painter;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.streams.Dice;
import dev.downbeat.world.Burst;
import dev.downbeat.world.Game;
import dev.downbeat.world.Kind;
import dev.downbeat.world.Screen;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;
import java.awt.image.BufferedImage;
import java.time.Duration;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** 20,000 sparks at 1280 by 720, from a tick to its pixels: in 32 bursts of streaks or of dots, or in 200 trails. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class SparkBenchmark {
    private static final Duration FRAME = Duration.ofSeconds(1).dividedBy(60);

    @Param({"streaks", "dots", "trails"})
    public String scene;

    private final Painter painter = Painter.of(1280, 720);
    private BeatClock clock;
    private Screen<Integer> screen;

    @Setup
    public void light() {
        Kind<Void> comet = Kind.named("comet")
                .trail(Burst.at(Vec.ZERO).count(100).reach(30).lasting("2n"));
        Game<Integer> empty = Game.of(0).size(1280, 720);
        Game<Integer> game = scene.equals("trails")
                ? empty.start(start -> start.roll((world, dice) -> world.spawn(Array.fill(
                        200, () -> comet.at(anywhere(dice)).moving(Vec.polar(200, dice.between(0, 6.3)))))))
                : empty.rule(
                        "burst",
                        on -> on.every("64n"),
                        (before, beat) -> before.roll((world, dice) -> world.burst(burst(dice))));
        clock = BeatClock.manual(game.tempo());
        game.worlds(clock).scan(Screen.of(game), Screen::with).subscribe(newest -> screen = newest);
        clock.step(Duration.ofSeconds(1));
    }

    @Benchmark
    public BufferedImage frame() {
        clock.step(FRAME);
        return painter.paint(screen.picture(), screen.size());
    }

    private Burst burst(Dice dice) {
        Burst streaks = Burst.at(anywhere(dice))
                .count(625)
                .reach(150)
                .gravity(Vec.of(0, 200))
                .lasting("2n");
        return scene.equals("dots") ? streaks.picture(Picture.dot()) : streaks;
    }

    private static Vec anywhere(Dice dice) {
        return Vec.of(dice.between(150, 1130), dice.between(150, 470));
    }
}
