package dev.downbeat.world.internal.running;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Flux;
import reactor.core.publisher.FluxSink;
import reactor.util.context.Context;

/** Runs streams on a clock that is stepped on the subscriber's thread, for as long as the subscriber wants more. */
public final class HandRun<T> {
    private static final Duration STRIDE = Duration.ofMillis(250);

    private final BeatClock clock;
    private final FluxSink<T> sink;
    private final AtomicInteger requests = new AtomicInteger();

    private HandRun(BeatClock clock, FluxSink<T> sink) {
        this.clock = clock;
        this.sink = sink;
    }

    public static <T> Flux<T> of(ClockSettings settings, Function<BeatClock, Flux<T>> streams) {
        return Flux.create(sink -> {
            HandRun<T> run = new HandRun<>(BeatClock.manual(settings), sink);
            Disposable subscription = streams.apply(run.clock)
                    .subscribe(sink::next, sink::error, sink::complete, Context.of(sink.contextView()));
            sink.onDispose(Disposables.composite(subscription, run.clock));
            sink.onRequest(count -> run.stepWhileWanted(subscription));
        });
    }

    /** A request that comes meanwhile, from a task or another thread, is left to the thread that is stepping. */
    private void stepWhileWanted(Disposable subscription) {
        if (requests.getAndIncrement() > 0) {
            return;
        }
        for (int seen = 1; seen > 0; seen = requests.addAndGet(-seen)) {
            while (!subscription.isDisposed() && sink.requestedFromDownstream() > 0) {
                if (clock.isPaused()) {
                    sink.error(new IllegalStateException("the clock was paused, so the run would never end"));
                    return;
                }
                clock.step(STRIDE);
            }
        }
    }
}
