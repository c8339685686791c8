package dev.downbeat.arcade.internal.headless;

import dev.downbeat.arcade.internal.files.RunFiles;
import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.arcade.internal.launch.Progress;
import dev.downbeat.arcade.internal.run.Branch;
import dev.downbeat.arcade.internal.run.Outcome;
import dev.downbeat.arcade.internal.run.Playthrough;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.world.Inputs;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import reactor.core.publisher.Mono;

/** Steps a run by hand, as fast as it will go. */
public final class HeadlessRun {
    private static final Duration STRIDE = Duration.ofSeconds(5);

    private HeadlessRun() {}

    public static <S> Outcome play(Launch<S> launch) {
        Playthrough<S> playthrough = new Playthrough<>(launch, Branch.first(launch), RunFiles.of(launch.options()));
        BeatClock clock = BeatClock.manual(playthrough.clockSettings());
        AtomicReference<Throwable> failure = new AtomicReference<>();
        Inputs player = launch.options().bot() ? launch.game().bot() : Inputs.script();
        try (Progress progress = new Progress()) {
            try {
                playthrough.play(clock, player, Mono.never()).subscribe(failure::set, null, clock::dispose);
                while (!clock.isDisposed()) {
                    clock.step(STRIDE);
                    progress.show("Playing " + Math.round(100 * Math.min(1, share(launch, clock))) + "%");
                }
            } catch (VirtualMachineError | LinkageError fatal) {
                // Reactor lets these, such as a stack overflow in a score, pass its operators by.
                failure.set(fatal);
            }
            progress.show("Writing");
            return playthrough.finish(failure.get());
        }
    }

    private static double share(Launch<?> launch, BeatClock clock) {
        double ofTime = launch.end()
                .map(end -> (double) clock.time().toNanos() / (double) end.toNanos())
                .getOrElse(0.0);
        return Math.max(
                ofTime, launch.options().bars().map(bars -> clock.bar() / bars).getOrElse(0.0));
    }
}
