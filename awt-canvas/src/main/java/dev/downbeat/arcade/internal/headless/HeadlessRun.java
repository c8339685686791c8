package dev.downbeat.arcade.internal.headless;

import dev.downbeat.arcade.internal.files.RunFiles;
import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.arcade.internal.run.Branch;
import dev.downbeat.arcade.internal.run.Outcome;
import dev.downbeat.arcade.internal.run.Playthrough;
import dev.downbeat.arcade.internal.run.RunSubscriber;
import dev.downbeat.arcade.internal.run.Supervisor;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.internal.queue.Timetable;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.input.Input;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import reactor.core.publisher.MonoSink;

/** Steps a run by hand, as fast as it will go. */
public final class HeadlessRun<S> {
    /** Short enough that Ctrl-C is heard soon, even in a heavy game. */
    private static final Duration STRIDE = Duration.ofMillis(250);

    /** As much as a main thread has. */
    private static final long STACK_BYTES = 8 << 20;

    private final Launch<S> launch;
    private final Option<Duration> end;
    private final Supervisor supervisor;
    private final Playthrough<S> playthrough;
    private volatile @Nullable Throwable failure;

    private HeadlessRun(Launch<S> launch, Branch branch, Option<Duration> end, Supervisor supervisor) {
        this.end = end;
        this.launch = launch;
        this.supervisor = supervisor;
        RunSubscriber<S> obeying =
                run -> run.endings().doOnNext(request -> supervisor.end()).then();
        this.playthrough = new Playthrough<>(
                launch, branch, RunFiles.<S>of(launch.options()).append(obeying), supervisor);
    }

    public static <S> Outcome play(Launch<S> launch, Supervisor supervisor) {
        return new HeadlessRun<>(launch, Branch.first(launch), Option.none(), supervisor).play();
    }

    /** Plays input that is all known, up to a time, to write the files of a run that is already over. */
    public static <S> Outcome retrace(Launch<S> launch, Seq<Input> inputs, Duration end, Supervisor supervisor) {
        return new HeadlessRun<>(
                        launch, new Branch(inputs, Duration.ZERO, Option.none(), true), Option.some(end), supervisor)
                .play();
    }

    /** The clock has a thread of its own, so that this one can finish the files if the game never returns. */
    private Outcome play() {
        Mono<Void> stepped = Mono.create(done -> {
            Thread thread = new Thread(null, () -> step(done), "downbeat-clock", STACK_BYTES);
            thread.setDaemon(true);
            thread.start();
        });
        stepped.or(playthrough.abandoned()).toFuture().join();
        return playthrough.finish(failure);
    }

    private void step(MonoSink<Void> done) {
        try {
            BeatClock clock = BeatClock.manual(playthrough.clockSettings());
            Inputs player = launch.options().bot() ? launch.game().bot() : Inputs.script();
            Mono<Duration> stop = end.map(time -> Timetable.justBefore(clock, time))
                    .getOrElse(() -> supervisor.ending().then(clock.after(Duration.ofNanos(1))));
            playthrough
                    .play(clock, player.and(launch.extras().inputs()), stop)
                    .subscribe(thrown -> failure = thrown, null, clock::dispose);
            while (!clock.isDisposed()) {
                clock.step(STRIDE);
                supervisor.report("Playing " + Math.round(100 * Math.min(1, share(clock))) + "%");
            }
        } catch (Throwable fatal) {
            // Reactor lets some errors, such as a stack overflow in a score, pass its operators by.
            failure = fatal;
        } finally {
            done.success();
        }
    }

    private double share(BeatClock clock) {
        double ofTime = end.orElse(launch::end)
                .map(last -> (double) clock.time().toNanos() / (double) last.toNanos())
                .getOrElse(0.0);
        return Math.max(
                ofTime, launch.options().bars().map(bars -> clock.bar() / bars).getOrElse(0.0));
    }
}
