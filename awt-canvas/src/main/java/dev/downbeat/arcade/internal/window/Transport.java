package dev.downbeat.arcade.internal.window;

import dev.downbeat.clock.BeatClock;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;

/** Pauses, steps and stops a run's playthroughs. Any thread may use it, even while the clock stands. */
final class Transport {
    private final InputGate gate;
    private Sinks.Empty<Void> stop = Sinks.empty();
    private @Nullable BeatClock clock;
    private boolean paused;
    private boolean stopping;
    private boolean restarting;
    private boolean closed;

    Transport(InputGate gate) {
        this.gate = gate;
    }

    /**
     * Takes charge of a new playthrough's clock, which stays paused after a rewind if the last one was. Signals when the
     * playthrough must stop: just after an instant, so that its recording holds all of that instant.
     */
    synchronized Mono<Duration> attach(BeatClock next) {
        clock = next;
        stopping = closed;
        restarting = false;
        stop = Sinks.empty();
        Duration justAfter = Duration.ofNanos(1);
        next.after(next.settings().startAt().plus(justAfter)).subscribe(time -> applyPause());
        // Even one that is closed already must catch up first, or its files would hold none of the run.
        return closed
                ? next.after(next.settings().startAt().plus(justAfter))
                : stop.asMono().then(next.after(justAfter));
    }

    synchronized void resume() {
        paused = false;
        applyPause();
    }

    synchronized void pause() {
        paused = true;
        applyPause();
    }

    synchronized void step() {
        if (paused && clock != null) {
            clock.nudge();
        }
    }

    synchronized void rewind() {
        stopPlaythrough();
    }

    synchronized void restart() {
        restarting = true;
        paused = false;
        stopPlaythrough();
    }

    synchronized void close() {
        closed = true;
        stopPlaythrough();
    }

    synchronized boolean isRestarting() {
        return restarting;
    }

    /** Tells whether the playthrough that has just ended was stopped for a rewind or a restart. */
    synchronized boolean wantsAnother() {
        return stopping && !closed;
    }

    private void stopPlaythrough() {
        stopping = true;
        stop.tryEmitEmpty();
        applyPause();
    }

    private synchronized void applyPause() {
        if (clock != null && paused && !stopping) {
            gate.setOpen(false);
            clock.pause();
        } else if (clock != null) {
            clock.resume();
            gate.setOpen(!paused);
        }
    }
}
