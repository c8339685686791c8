package dev.downbeat.arcade.internal.shell;

import dev.downbeat.canvas.GameCanvas;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.music.output.Speaker;
import dev.downbeat.world.Game;
import dev.downbeat.world.World;
import java.awt.AWTError;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.HeadlessException;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** The calibration in a window of its own. */
public final class CalibrationWindow {
    private static final Duration TIME_TO_READ = Duration.ofSeconds(2);

    /** With no offset, a tap's distance from the click is the offset. */
    private static final Game<Taps> GAME = Calibration.game(Duration.ZERO);

    /** Completes when the player closes the window, and fails if the sound is lost. */
    private final CompletableFuture<Boolean> left = new CompletableFuture<>();

    private CalibrationWindow() {}

    /** Returns a line that says what came of it. */
    public static String run() throws IOException {
        try {
            Taps taps = new CalibrationWindow().listen();
            return taps != null && taps.isDone()
                    ? Calibration.store(taps.latency())
                    : "closed early; the latency is unchanged";
        } catch (HeadlessException | AWTError noDisplay) {
            throw new IllegalArgumentException(
                    "calibrate needs a display; without one, give a game --latency MS", noDisplay);
        }
    }

    private @Nullable Taps listen() {
        GameCanvas canvas = GameCanvas.of(GAME.controls());
        Frame frame = show(canvas);
        try (Speaker speaker = Speaker.open(
                Duration.ZERO,
                warning -> left.completeExceptionally(
                        new IllegalArgumentException("calibrate needs sound, and no sound device is playing")))) {
            ClockSettings settings = ClockSettings.of(GAME.tempo()).latency(speaker.latency());
            return BeatClock.run(settings, speaker, clock -> play(canvas, speaker, clock))
                    .blockLast();
        } finally {
            frame.dispose();
        }
    }

    private Flux<Taps> play(GameCanvas canvas, Speaker speaker, BeatClock clock) {
        Flux<World<Taps>> worlds = canvas.play(GAME, clock);
        Flux<Taps> taps = worlds.map(World::state);
        Mono<Taps> done = taps.filter(Taps::isDone).next().delayElement(TIME_TO_READ, clock);
        return taps.takeUntilOther(
                Flux.merge(done, Mono.fromFuture(left), speaker.play(clock, Calibration.SCORE.notes(clock, worlds))));
    }

    private Frame show(GameCanvas canvas) {
        Frame frame = new Frame("calibrate");
        canvas.setPreferredSize(new Dimension(960, 540));
        canvas.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                if (event.getKeyCode() == KeyEvent.VK_ESCAPE) {
                    left.complete(true);
                }
            }
        });
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                left.complete(true);
            }
        });
        frame.add(canvas);
        frame.pack();
        frame.setLocationRelativeTo(null);
        frame.setVisible(true);
        canvas.requestFocus();
        return frame;
    }
}
