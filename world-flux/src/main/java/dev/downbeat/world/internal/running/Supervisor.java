package dev.downbeat.world.internal.running;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.internal.queue.Blame;
import dev.downbeat.clock.internal.queue.Broadcast;
import dev.downbeat.clock.internal.queue.Emitter;
import dev.downbeat.clock.internal.queue.Slot;
import dev.downbeat.clock.internal.queue.Timeline;
import dev.downbeat.clock.internal.queue.Turn;
import dev.downbeat.world.GameFailure;
import dev.downbeat.world.internal.snapshot.Snapshot;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;
import reactor.core.Disposables;

/** Stands between a run and its subscribers: it starts the run, passes on its snapshots, and ends it with the culprit's name. */
final class Supervisor {
    private final Simulation simulation;
    private final BeatClock clock;
    private final Timeline timeline;
    private final Blueprint.Failures failures;
    private final Disposable.Composite connections = Disposables.composite();
    private final Broadcast<Snapshot<?>> subscribers = new Broadcast<>();

    private @Nullable Snapshot<?> published;
    private volatile @Nullable GameFailure failure;
    private volatile boolean over;
    private boolean started;
    private boolean publishing;

    Supervisor(Simulation simulation, Blueprint.Failures failures) {
        this.simulation = simulation;
        this.failures = failures;
        clock = simulation.clock;
        timeline = simulation.timeline;
    }

    /** The first subscriber starts the run. A later one gets the newest snapshot at once. */
    void join(Emitter<Snapshot<?>> subscriber, boolean retried) {
        subscribers.add(subscriber);
        GameFailure failed = failure;
        if (failed != null) {
            subscriber.error(failed);
        } else if (published != null) {
            subscriber.next(published);
        } else if (!started) {
            started = true;
            Runnable start = () -> guarded(simulation::start);
            // A game that fails at once would otherwise be retried for ever, with time standing still.
            Slot nextTick = Slot.at(timeline.tickTime(timeline.tickAt(Math.max(0, timeline.now())) + 1), Turn.START);
            Blame.run(null, retried ? () -> connect(timeline.add(nextTick, timeline.nextOrder(), start)) : start);
        }
    }

    /** Keeps a connection for as long as the run lasts. */
    void connect(Disposable connection) {
        connections.add(connection);
    }

    void publish(Snapshot<?> snapshot) {
        published = snapshot;
        if (!over) {
            publishing = true;
            subscribers.emit(snapshot);
            publishing = false;
        }
    }

    @Nullable
    Snapshot<?> published() {
        return published;
    }

    void guarded(Runnable work) {
        try {
            if (!over) {
                work.run();
            }
        } catch (Throwable thrown) {
            if (publishing) {
                // A subscriber that throws can no longer be told anything, so the clock must end the run.
                throw thrown;
            }
            fail("the game", thrown);
        }
    }

    /** Calls code of the game's that belongs to no rule, and names it if it fails. */
    <T> T ask(String culprit, Supplier<T> code) {
        try {
            return Blame.call(() -> culprit, code);
        } catch (Throwable thrown) {
            throw failure(culprit, thrown);
        }
    }

    GameFailure failure(String culprit, Throwable cause) {
        // The tick's time, up to which a replay must run to meet the failure again.
        Duration time = Duration.ofNanos(Math.max(0, Math.max(simulation.tickTime(), timeline.now())));
        return cause instanceof GameFailure named ? named : failures.of(culprit, clock.tempo(), time, cause);
    }

    /** Ends the run. Any thread may call it. */
    void fail(String culprit, Throwable cause) {
        timeline.enter(() -> {
            if (!over) {
                GameFailure named = failure(culprit, cause);
                failure = named;
                stop();
                timeline.outsideGames(() -> subscribers.end(subscriber -> subscriber.error(named)));
            }
        });
    }

    /** Cancels the input and the rules. */
    void stop() {
        over = true;
        connections.dispose();
        simulation.cancelRules();
    }

    boolean isOver() {
        return over;
    }

    boolean hasFailed() {
        return failure != null;
    }
}
