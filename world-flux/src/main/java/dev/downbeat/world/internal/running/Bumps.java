package dev.downbeat.world.internal.running;

import dev.downbeat.clock.internal.queue.Broadcast;
import dev.downbeat.world.Bump;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Kind;
import dev.downbeat.world.internal.snapshot.Effect.DueBump;
import java.util.HashMap;
import java.util.Map;
import reactor.core.publisher.Flux;

/** The streams of entities that reach walls. */
public final class Bumps {
    private final Map<Kind<?>, Broadcast<Bump<?>>> listeners = new HashMap<>();
    private final Simulation simulation;

    Bumps(Simulation simulation) {
        this.simulation = simulation;
    }

    @SuppressWarnings("unchecked")
    public <D> Flux<Bump<D>> of(Kind<D> kind) {
        return Broadcast.stream(simulation.timeline, () -> listeners.computeIfAbsent(kind, key -> new Broadcast<>()))
                .map(bump -> (Bump<D>) bump);
    }

    /** Does nothing if a rule has since killed the entity, or put it elsewhere. */
    <D> void happen(DueBump<D> due) {
        Entity<D> now = simulation.world().population().find(due.moved());
        if (now == null || !now.place().equals(due.moved().place())) {
            return;
        }
        Entity<D> there = now.at(due.bump().entity().place());
        if (due.stops()) {
            simulation.replace(now, simulation.mover.halted(there));
        }
        Broadcast<Bump<?>> heard = listeners.get(now.kind());
        if (heard != null) {
            heard.emit(new Bump<>(
                    there.moving(due.bump().entity().velocity()),
                    due.bump().normal(),
                    due.bump().time()));
        }
        simulation.settle();
    }
}
