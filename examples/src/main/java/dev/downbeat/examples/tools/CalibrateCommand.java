package dev.downbeat.examples.tools;

import dev.downbeat.arcade.Preferences;
import dev.downbeat.canvas.GameCanvas;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.music.output.Speaker;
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
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** {@code ./play calibrate}: also shows how to put a game and its sound in a window of one's own. */
@Command(
        name = "calibrate",
        description = "Measure how late your sound is heard, as you tap along to a click. Every game then uses it.")
@SuppressWarnings("NullAway.Init")
public final class CalibrateCommand implements Callable<Integer> {
    /** The speaker's own latency is all that tapping early can take off. */
    private static final Duration LEAST = Duration.ofMillis(-60);

    private static final Duration TIME_TO_READ = Duration.ofSeconds(2);

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @Spec
    private CommandSpec spec;

    /** Completes when the player closes the window, and fails if the sound is lost. */
    private final CompletableFuture<Boolean> left = new CompletableFuture<>();

    @Override
    public Integer call() {
        try {
            Taps taps = listen();
            PrintWriter out = spec.commandLine().getOut();
            out.println(
                    taps != null && taps.isDone() ? save(taps.latency()) : "closed early; the latency is unchanged");
            out.flush();
            return ExitCode.OK;
        } catch (HeadlessException | AWTError noDisplay) {
            return refuse("calibrate needs a display; without one, give a game --latency MS");
        } catch (IllegalArgumentException | IOException failure) {
            return refuse(String.valueOf(failure.getMessage()));
        }
    }

    private @Nullable Taps listen() {
        GameCanvas canvas = GameCanvas.of(Calibration.GAME.controls());
        Frame frame = show(canvas);
        // With no offset, a tap's distance from the click is the offset.
        try (Speaker speaker = Speaker.open(
                Duration.ZERO,
                warning -> left.completeExceptionally(
                        new IllegalArgumentException("calibrate needs sound, and no sound device is playing")))) {
            ClockSettings settings = ClockSettings.of(Calibration.GAME.tempo()).latency(speaker.latency());
            return BeatClock.run(settings, speaker, clock -> play(canvas, speaker, clock))
                    .blockLast();
        } finally {
            frame.dispose();
        }
    }

    private Flux<Taps> play(GameCanvas canvas, Speaker speaker, BeatClock clock) {
        Flux<World<Taps>> worlds = canvas.play(Calibration.GAME, clock);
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

    private static String save(Duration measured) throws IOException {
        Preferences changed = stored().withLatency(measured.compareTo(LEAST) < 0 ? LEAST : measured);
        Path file = changed.save();
        return "latency " + changed.latency().toMillis() + " ms, saved in " + file;
    }

    /** Calibrating again is the cure for a damaged file. */
    private static Preferences stored() throws IOException {
        try {
            return Preferences.load();
        } catch (IllegalArgumentException damaged) {
            return Preferences.defaults();
        }
    }

    private int refuse(String why) {
        spec.commandLine().getErr().println(why);
        spec.commandLine().getErr().flush();
        return ExitCode.USAGE;
    }
}
