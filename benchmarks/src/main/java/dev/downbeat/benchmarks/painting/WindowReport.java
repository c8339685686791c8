package dev.downbeat.benchmarks.painting;

import dev.downbeat.canvas.GameCanvas;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.examples.duel.Duel;
import dev.downbeat.examples.dungeon.Dungeon;
import dev.downbeat.examples.lanes.Lanes;
import dev.downbeat.examples.platformer.Platformer;
import dev.downbeat.music.Score;
import dev.downbeat.music.output.Speaker;
import dev.downbeat.world.Game;
import dev.downbeat.world.Screen;
import dev.downbeat.world.World;
import java.awt.Frame;
import java.awt.Toolkit;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import reactor.core.publisher.Flux;

/** Plays four games with sound, in a window as large as the screen, and reports the frame rate of each. */
public final class WindowReport {
    private static final Duration SETTLING = Duration.ofSeconds(6);
    private static final Duration MEASURED = Duration.ofSeconds(10);

    private WindowReport() {}

    /** Takes no arguments. */
    public static void main(String[] args) {
        GameCanvas canvas = GameCanvas.of(List.of());
        Frame frame = new Frame("Downbeat");
        frame.setUndecorated(true);
        frame.add(canvas);
        frame.setSize(Toolkit.getDefaultToolkit().getScreenSize());
        frame.setVisible(true);
        measure("platformer", Platformer.GAME, Platformer.SCORE, canvas);
        measure("lanes", Lanes.GAME, Lanes.SCORE, canvas);
        measure("dungeon", Dungeon.GAME, Dungeon.SCORE, canvas);
        measure("duel", Duel.GAME, Duel.SCORE, canvas);
        System.exit(0);
    }

    private static <S> void measure(String name, Game<S> game, Score<S> score, GameCanvas canvas) {
        List<Duration> costs = new CopyOnWriteArrayList<>();
        AtomicReference<Screen<S>> screen = new AtomicReference<>(Screen.of(game));
        Speaker speaker = Speaker.open(Duration.ZERO, System.err::println);
        try (speaker) {
            BeatClock.run(ClockSettings.of(game.tempo()).latency(speaker.latency()), speaker, clock -> {
                        Flux<World<S>> worlds = game.worlds(clock, game.bot());
                        Flux<Duration> frames = canvas.frames(
                                        () -> Objects.requireNonNull(screen.get())
                                                .picture(clock.time()),
                                        game::size)
                                .filter(cost -> clock.time().compareTo(SETTLING) >= 0)
                                .doOnNext(costs::add);
                        return Flux.merge(
                                        speaker.play(clock, score.notes(clock, worlds)),
                                        worlds.doOnNext(world -> screen.updateAndGet(last -> last.with(world)))
                                                .then(),
                                        frames.then())
                                .takeUntilOther(clock.after(SETTLING.plus(MEASURED)));
                    })
                    .blockLast();
            System.out.printf(
                    Locale.ROOT,
                    "%-12s%d by %d: %.1f frames a second, median %.1f ms a frame, %d underruns%n",
                    name,
                    canvas.getWidth(),
                    canvas.getHeight(),
                    (double) costs.size() / (double) MEASURED.toSeconds(),
                    (double) costs.stream()
                                    .sorted()
                                    .toList()
                                    .get(costs.size() / 2)
                                    .toNanos()
                            / 1e6,
                    speaker.underruns());
        }
    }
}
