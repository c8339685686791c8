package dev.downbeat.world.internal.running;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.world.Happening;
import dev.downbeat.world.internal.snapshot.Effect;
import dev.downbeat.world.internal.snapshot.Occurrence;
import dev.downbeat.world.internal.snapshot.Snapshot;
import java.util.ArrayList;

/** Carries out what a rule's changed world asks for, and tells those who must know. */
final class Consequences {
    private final Simulation simulation;
    private final InPlaceGuard guard;
    private final TickReport report;
    private final ArrayList<Effect> newestFirst = new ArrayList<>();

    Consequences(Simulation simulation, InPlaceGuard guard, TickReport report) {
        this.simulation = simulation;
        this.guard = guard;
        this.report = report;
    }

    /** Returns the world to go on with, which is the changed one unless that was kept from earlier. */
    Snapshot<?> of(Snapshot<?> before, Snapshot<?> after) {
        boolean isOld = after.effects().collect(newestFirst::add) != before.effects();
        Checkpoint checkpoint = isOld ? new Checkpoint(after, before, simulation.mover) : null;
        BeatClock clock = simulation.clock;
        for (int i = newestFirst.size() - 1; i >= 0; i--) {
            Effect effect = checkpoint == null ? newestFirst.get(i) : checkpoint.madeNow(newestFirst.get(i));
            if (effect instanceof Effect.Splicing splicing) {
                clock.splice(splicing.splice());
            } else if (effect instanceof Effect.NewLifetime changed) {
                simulation.mover.note(changed.entity(), before.context());
            } else if (effect instanceof Effect.DueBump<?> bump) {
                // A move that was made in an old world belongs to a tick that is long over.
                if (checkpoint == null) {
                    simulation.mover.noteBump(bump);
                }
            } else if (!(effect instanceof Effect.TempoChange tempo)) {
                tell(effect, checkpoint == null ? after : before);
            } else if (!clock.tempo().followsTrack()) {
                clock.changeTempo(tempo.bpm(), tempo.rampFrom(clock));
            }
        }
        newestFirst.clear();
        simulation.conditions.worldChanged();
        if (checkpoint == null) {
            return after;
        }
        Snapshot<?> returned = checkpoint.world();
        report.add(new Effect.Clearing());
        simulation.lives.wentBack(before.population(), returned.population());
        return returned;
    }

    void tell(Effect effect, Snapshot<?> world) {
        if (effect instanceof Occurrence born && born.type() == Happening.Type.SPAWN && born.entity() != null) {
            simulation.mover.note(born.entity(), world.context());
            simulation.mover.noteStop(born.entity(), Double.MAX_VALUE, world);
            guard.watch(born.entity());
        } else if (effect instanceof Effect.Emission emission) {
            guard.watch(emission.topic(), emission.event());
        } else if (effect instanceof Effect.Sound sound) {
            simulation.chapters.asked(sound);
        }
        report.add(effect);
    }
}
