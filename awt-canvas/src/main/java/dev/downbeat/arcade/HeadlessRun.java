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
            try {
                take.play(clock, player, Option.none(), Mono.never()).subscribe(failure::set, null, clock::dispose);
                while (!clock.isDisposed()) {
                    clock.step(STRIDE);
                    progress.show("Playing " + Math.round(100 * Math.min(1, share(launch, clock))) + "%");
                }
            } catch (VirtualMachineError | LinkageError fatal) {
                // Reactor lets these, such as a stack overflow in a score, pass its operators by.
                failure.set(fatal);
            }
            progress.show("Writing");
            return take.finish(failure.get());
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
