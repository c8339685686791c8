package dev.downbeat.arcade.internal.live;

import dev.downbeat.arcade.internal.run.RunFailure;
import dev.downbeat.clock.internal.queue.Timeline;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** A runner that catches up on another thread, to take over on a bar line. It is the deck's once it is ready. */
final class Understudy {
    final Runner<?> runner;

    private volatile boolean ready;
    private Duration lastTime = Duration.ZERO;
    private Duration movedAt;

    private Understudy(Runner<?> runner, Duration now) {
        this.runner = runner;
        this.movedAt = now;
    }

    static Understudy start(Runner<?> runner, Consumer<Runner<?>> catchUp, Executor aside, Duration now) {
        Understudy understudy = new Understudy(runner, now);
        aside.execute(() -> {
            catchUp.accept(runner);
            runner.tryDrawing();
            understudy.ready = true;
        });
        return understudy;
    }

    boolean isReady() {
        return ready && runner.failure().isEmpty();
    }

    /** What it threw, or that its code has not returned for five seconds of the deck's time. */
    Option<Throwable> failure(Duration now) {
        Duration time = runner.tape().time();
        movedAt = ready || !time.equals(lastTime) ? now : movedAt;
        lastTime = time;
        if (now.minus(movedAt).toSeconds() < 5) {
            return ready ? runner.failure() : Option.none();
        }
        String culprit = Objects.requireNonNullElse(Timeline.of(runner.clock).runningCode(), "the game");
        return Option.some(
                RunFailure.blaming(culprit, new IllegalStateException("it has not returned; does it loop for ever?")));
    }
}
