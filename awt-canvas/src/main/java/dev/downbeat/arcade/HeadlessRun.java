package dev.downbeat.arcade;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.world.Inputs;
import io.vavr.control.Option;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import reactor.core.publisher.Mono;

/** Steps a run by hand, as fast as it will go. */
final class HeadlessRun {
    private static final Duration STRIDE = Duration.ofSeconds(5);

    private HeadlessRun() {}

    static <S> Outcome play(Launch<S> launch) throws IOException {
        Take<S> take = new Take<>(launch, Branch.first(launch));
        BeatClock clock = BeatClock.manual(take.clockSettings());
        AtomicReference<Throwable> failure = new AtomicReference<>();
        Inputs player = launch.options().bot ? launch.game().bot() : Inputs.script();
        try (Progress progress = new Progress()) {
            take.play(clock, player, Option.none(), Mono.never()).subscribe(failure::set, null, clock::dispose);
            while (!clock.isDisposed()) {
                step(clock, failure);
                progress.show("Playing " + Math.round(100 * Math.min(1, share(launch, clock))) + "%");
            }
            progress.show("Writing");
            return take.finish(failure.get());
        }
    }

    /** Reactor lets fatal errors, such as a stack overflow in a score, pass its operators by. */
    private static void step(BeatClock clock, AtomicReference<Throwable> failure) {
        try {
            clock.step(STRIDE);
        } catch (Throwable fatal) {
            failure.set(fatal);
            clock.dispose();
        }
    }

    private static double share(Launch<?> launch, BeatClock clock) {
        Long bars = launch.options().bars;
        double ofTime = launch.end()
                .map(end -> (double) clock.time().toNanos() / (double) end.toNanos())
                .getOrElse(0.0);
        return Math.max(ofTime, bars == null ? 0 : clock.bar() / bars);
    }
}
