package dev.downbeat.world.internal.running;

import dev.downbeat.clock.Strike;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Happening;
import dev.downbeat.world.internal.snapshot.Effect;
import dev.downbeat.world.internal.snapshot.Effects;
import dev.downbeat.world.internal.snapshot.Feel;
import dev.downbeat.world.internal.snapshot.Occurrence;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.internal.snapshot.TickContext;
import dev.downbeat.world.internal.storage.Population;
import java.util.HashMap;
import java.util.Map;

/** Brings a world that a rule kept from earlier up to the present. What the rule has just done to it happens now. */
final class Checkpoint {
    private final TickContext now;
    private final Mover mover;
    private final Map<Long, Entity<?>> renumbered = new HashMap<>();
    private final Snapshot<?> kept;
    private Population population;
    private Feel feel;

    Checkpoint(Snapshot<?> kept, Snapshot<?> present, Mover mover) {
        this.kept = kept;
        this.now = present.context();
        this.mover = mover;
        this.population = kept.population().countingFrom(present.population().nextId());
        this.feel = present.feel().backTo(kept.feel());
    }

    /** Takes the new effects, oldest first. */
    Effect madeNow(Effect effect) {
        if (effect instanceof Occurrence occurrence && occurrence.entity() != null) {
            Entity<?> entity = occurrence.type() == Happening.Type.SPAWN
                    ? renumber(occurrence.entity())
                    : renumbered.getOrDefault(occurrence.entity().id(), occurrence.entity());
            return new Occurrence(occurrence.type(), occurrence.name(), now.stamp(), entity);
        } else if (effect instanceof Effect.Sound sound) {
            return new Effect.Sound(struckNow(sound.strike(), sound.placed()), sound.placed(), now.stamp());
        } else if (effect instanceof Effect.Emission emission) {
            return new Effect.Emission(emission.topic(), emission.event(), now.stamp(), now.byInput());
        } else if (effect instanceof Effect.Feeling feeling) {
            feel = feeling.change().apply(feel, now);
        }
        return effect;
    }

    Snapshot<?> world() {
        return kept.with(now, population, feel, Effects.NONE);
    }

    /** The old world gave it an id that has been used since. */
    private <D> Entity<D> renumber(Entity<D> spawned) {
        Entity<D> living = population.find(spawned);
        Entity<D> reborn = mover.reborn(living == null ? spawned : living, population.nextId(), now);
        population = population.add(reborn).set(living == null ? reborn : living, null);
        renumbered.put(spawned.id(), reborn);
        return reborn;
    }

    private <D> Strike<D> struckNow(Strike<D> old, boolean placed) {
        return placed
                ? now.strikeAt(old.hit(), old.data().getOrNull(), old.line().get())
                : now.strike(old.hit(), old.data().getOrNull());
    }
}
