package dev.downbeat.benchmarks.painting;

import dev.downbeat.canvas.Painter;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.examples.dungeon.Dungeon;
import dev.downbeat.examples.lanes.Lanes;
import dev.downbeat.examples.platformer.Platformer;
import dev.downbeat.world.Game;
import dev.downbeat.world.Screen;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Consecutive frames of a game that its bot plays, each painted whole at 2560 by 1440. A plain fill is the limit. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class FrameBenchmark {
    private static final int WIDTH = 2560;
    private static final int HEIGHT = 1440;
    private static final int FRAMES = 120;

    @Param({"platformer", "lanes", "dungeon"})
    public String scene;

    @Param({"downbeat", "java2d", "fill"})
    public String subject;

    private final Painter painter = Painter.of(WIDTH, HEIGHT);
    private final Java2dPainter java2d = new Java2dPainter(WIDTH, HEIGHT);
    private final int[] plain = new int[WIDTH * HEIGHT];
    private final List<Picture> frames = new ArrayList<>();
    private Vec field;
    private int next;

    @Setup
    public void play() {
        switch (scene) {
            case "platformer" -> film(Platformer.GAME);
            case "lanes" -> film(Lanes.GAME);
            default -> film(Dungeon.GAME);
        }
        // The painter has many paths, and the compiler needs a few passes to meet them all.
        for (int i = 0; subject.equals("downbeat") && i < 5 * FRAMES; i++) {
            frame();
        }
    }

    private <S> void film(Game<S> game) {
        BeatClock clock = BeatClock.manual(ClockSettings.of(game.tempo()).seed(1));
        List<Screen<S>> screens = new ArrayList<>();
        game.worlds(clock, game.bot()).scan(Screen.of(game), Screen::with).subscribe(screens::add);
        clock.step(Duration.ofSeconds(12));
        while (frames.size() < FRAMES) {
            clock.step(Duration.ofSeconds(1).dividedBy(60));
            frames.add(screens.get(screens.size() - 1).picture(clock.time()));
        }
        field = screens.get(screens.size() - 1).size();
    }

    @Benchmark
    public Object frame() {
        next = (next + 1) % FRAMES;
        if (subject.equals("fill")) {
            Arrays.fill(plain, next);
            return plain;
        }
        return subject.equals("java2d")
                ? java2d.paint(frames.get(next), field)
                : painter.paint(frames.get(next), field);
    }
}
