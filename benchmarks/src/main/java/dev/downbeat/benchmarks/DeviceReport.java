package dev.downbeat.benchmarks;

import com.sun.management.GarbageCollectionNotificationInfo;
import dev.downbeat.canvas.GameCanvas;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Hit;
import dev.downbeat.examples.asteroids.Asteroids;
import dev.downbeat.music.Note;
import dev.downbeat.music.Score;
import dev.downbeat.music.output.Speaker;
import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.Screen;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import java.awt.AWTException;
import java.awt.Frame;
import java.awt.Robot;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import javax.management.NotificationEmitter;
import javax.management.openmbean.CompositeData;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Plays Asteroids in a real window with real sound, with one core kept busy, and reports how promptly it responds. */
public final class DeviceReport {
    private static final Control PROBE = Control.named("probe", "Z");

    private static final Hit<Void> CLICK = Hit.named("probe");

    private final Collection<Double> keyToSound = new ConcurrentLinkedQueue<>();
    private final AtomicLong unheardSince = new AtomicLong();
    private final Collection<Double> keyToFrame = new ConcurrentLinkedQueue<>();
    private final Collection<Double> beatLateness = new ConcurrentLinkedQueue<>();
    private final AtomicLong worstPause = new AtomicLong();
    private final CompletableFuture<Long> firstFrame = new CompletableFuture<>();
    private final AtomicLong pressedAt = new AtomicLong();
    private volatile boolean frameShowsPress;
    private volatile boolean frameShowsWorld;
    private volatile boolean pressed;

    private DeviceReport() {}

    /** Takes the number of seconds to play, and the speaker's memory. */
    public static void main(String[] args) throws AWTException, IOException {
        Duration length = Duration.ofSeconds(Long.parseLong(args[0]));
        Speaker speaker = Speaker.adaptive(Duration.ZERO, Path.of(args[1]), System.err::println);
        new DeviceReport().measure(Asteroids.GAME, Asteroids.SCORE, speaker, length);
        speaker.close();
        System.exit(0);
    }

    private <S> void measure(Game<S> plain, Score<S> music, Speaker speaker, Duration length)
            throws AWTException, IOException {
        ClickListener listener = new ClickListener(this::clickHeard);
        daemon(listener);
        GameCanvas canvas = GameCanvas.of(List.of(PROBE));
        Frame frame = new Frame("Downbeat");
        frame.add(canvas);
        frame.pack();
        frame.setVisible(true);
        canvas.requestFocus();
        watchCollector();
        Robot robot = new Robot();
        daemon(() -> tap(robot));
        daemon(this::keepACoreBusy);
        Game<S> game = plain.controls(PROBE, plain.controls().toJavaArray(Control[]::new))
                .rule("probe", on -> on.pressed(PROBE), (world, press) -> world.hit(CLICK));
        Score<S> score = music.sound(CLICK, () -> Note.of("click").gain(1));
        BeatClock.run(ClockSettings.of(game.tempo()).latency(speaker.latency()), speaker, clock -> {
                    // The bot lets go of whatever it does not want, so the probe is watched as it enters the game.
                    Inputs keys = Inputs.from(canvas.inputs())
                            .peek(input -> pressed |= input.type() == Input.Type.PRESS
                                    && input.control().equals(PROBE));
                    Flux<World<S>> worlds = game.worlds(clock, keys.and(game.bot()));
                    Mono<?> beats = clock.beats()
                            .skip(1)
                            .flatMap(beat -> clock.horizons()
                                    .next()
                                    .map(applied -> speaker.allowed(clock).minus(beat.time())))
                            .doOnNext(late -> beatLateness.add((double) late.toNanos() / 1e6))
                            .then();
                    Mono<?> gaps = clock.beats()
                            .distinctUntilChanged(beat -> speaker.underruns())
                            .skip(1)
                            .doOnNext(beat -> System.out.println(
                                    "underrun by " + beat.time().toMillis() + " ms"))
                            .then();
                    return Flux.merge(
                                    speaker.play(
                                            clock, score.notes(clock, worlds).map(DeviceReport::faintUnlessProbe)),
                                    paint(game, worlds, canvas, clock),
                                    beats,
                                    gaps)
                            .takeUntilOther(clock.after(length));
                })
                .blockLast();
        listener.close();
        System.out.printf(
                Locale.ROOT,
                "latency                  %d ms%n",
                speaker.latency().toMillis());
        System.out.printf(Locale.ROOT, "start to first frame     %d ms%n", firstFrame.join());
        print("key to painted frame", keyToFrame);
        print("key to recorded sound", keyToSound);
        print("beat applied after heard", beatLateness);
        System.out.printf(
                Locale.ROOT,
                "underruns %d, late notes %d, worst collector pause %d ms%n",
                speaker.underruns(),
                speaker.lateNotes(),
                worstPause.get());
    }

    /** The game's own sound is as much work to mix when it is faint, and the probe's click then stands out. */
    private static Note faintUnlessProbe(Note note) {
        return note.layer().equals(CLICK.name()) ? note : note.gain(0.002);
    }

    private void clickHeard(long nanos) {
        long since = unheardSince.getAndSet(0);
        if (since != 0) {
            keyToSound.add((double) (nanos - since) / 1e6);
        }
    }

    private <S> Mono<Void> paint(Game<S> game, Flux<World<S>> worlds, GameCanvas canvas, BeatClock clock) {
        AtomicReference<Tuple2<Screen<S>, Boolean>> newest = new AtomicReference<>(Tuple.of(Screen.of(game), false));
        Flux<Duration> frames = canvas.frames(
                () -> {
                    Tuple2<Screen<S>, Boolean> shown = Objects.requireNonNull(newest.get());
                    frameShowsPress = shown._2;
                    frameShowsWorld = shown._1.world().isDefined();
                    return shown._1.picture(clock.time());
                },
                game::size);
        return Mono.when(
                worlds.doOnNext(world -> newest.updateAndGet(last -> Tuple.of(last._1.with(world), pressed))),
                frames.doOnNext(took -> framePainted()));
    }

    private void framePainted() {
        if (frameShowsWorld) {
            firstFrame.complete(ManagementFactory.getRuntimeMXBean().getUptime());
        }
        long since = frameShowsPress ? pressedAt.getAndSet(0) : 0;
        if (since != 0) {
            keyToFrame.add((double) (System.nanoTime() - since) / 1e6);
            pressed = false;
        }
    }

    /** At uneven moments, so that the presses do not fall into step with the frames. */
    private void tap(Robot robot) {
        firstFrame.join();
        Dice dice = Rng.seeded(1).dice();
        while (!Thread.interrupted()) {
            LockSupport.parkNanos(dice.between(200_000_000, 300_000_000));
            pressedAt.set(System.nanoTime());
            unheardSince.set(System.nanoTime());
            robot.keyPress(KeyEvent.VK_Z);
            LockSupport.parkNanos(50_000_000);
            robot.keyRelease(KeyEvent.VK_Z);
        }
    }

    private void keepACoreBusy() {
        firstFrame.join();
        while (!Thread.interrupted()) {
            Thread.onSpinWait();
        }
    }

    private void watchCollector() {
        ManagementFactory.getGarbageCollectorMXBeans()
                .forEach(collector -> ((NotificationEmitter) collector)
                        .addNotificationListener(
                                (event, unused) -> worstPause.accumulateAndGet(
                                        GarbageCollectionNotificationInfo.from((CompositeData) event.getUserData())
                                                .getGcInfo()
                                                .getDuration(),
                                        Math::max),
                                null,
                                null));
    }

    private static void daemon(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        thread.start();
    }

    private static void print(String name, Collection<Double> millis) {
        Array<Double> sorted = Array.ofAll(millis).sorted();
        System.out.printf(
                Locale.ROOT,
                "%-25smedian %.1f ms, 99th percentile %.1f ms, of %d%n",
                name,
                sorted.get(sorted.size() / 2),
                sorted.get(sorted.size() * 99 / 100),
                sorted.size());
    }
}
