package dev.downbeat.world.internal.running;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.internal.queue.Emitter;
import dev.downbeat.world.internal.snapshot.Snapshot;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;

/** A game's snapshots on one clock. One run serves all who subscribe, from when the first comes until the last leaves. */
public final class SharedRun {
    private final Blueprint<?> game;
    private final BeatClock clock;
    private final InputSources sources;
    private @Nullable Simulation current;
    private int subscribers;

    public SharedRun(Blueprint<?> game, BeatClock clock, InputSources sources) {
        this.game = game;
        this.clock = clock;
        this.sources = sources;
    }

    public Flux<Snapshot<?>> worlds() {
        return Emitter.direct(this::subscribe);
    }

    private void subscribe(Emitter<Snapshot<?>> emitter) {
        Simulation earlier;
        Simulation run;
        synchronized (this) {
            earlier = current;
            run = earlier == null || earlier.supervisor.isOver()
                    ? new Simulation(game, clock, sources, emitter.context())
                    : earlier;
            subscribers = run == earlier ? subscribers + 1 : 1;
            current = run;
        }
        // Between tasks, so that one who subscribes just as another leaves finds the same run.
        emitter.onClose(() -> run.timeline.betweenTasks(() -> leave(run)));
        boolean retried = run != earlier && earlier != null && earlier.supervisor.hasFailed();
        emitter.openOn(run.timeline, () -> run.supervisor.join(emitter, retried));
        if (run != earlier && !run.supervisor.isOver()) {
            run.connectLiveInput();
        }
    }

    private synchronized void leave(Simulation run) {
        if (run == current && --subscribers == 0) {
            run.supervisor.stop();
        }
    }
}
