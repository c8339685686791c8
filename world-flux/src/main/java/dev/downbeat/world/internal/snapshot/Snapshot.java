package dev.downbeat.world.internal.snapshot;

import dev.downbeat.streams.Rng;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Happening;
import dev.downbeat.world.internal.storage.Population;
import java.util.Objects;

/** The parts of a world. The running game works on these, and a {@code World} is the face that a game sees. */
public record Snapshot<S>(S state, TickContext context, Population population, Feel feel, Rng chance, Effects effects) {
    public static <S> Snapshot<S> of(SnapshotHolder<S> world) {
        return Objects.requireNonNull(world, "it returned null in place of a world").snapshot;
    }

    public <T> Snapshot<T> holding(T other) {
        return new Snapshot<>(other, context, population, feel, chance, effects);
    }

    public Snapshot<S> with(TickContext newContext, Population newPopulation, Feel newFeel, Effects newEffects) {
        return new Snapshot<>(state, newContext, newPopulation, newFeel, chance, newEffects);
    }

    public Snapshot<S> with(Population newPopulation, Effects newEffects) {
        return with(context, newPopulation, feel, newEffects);
    }

    public Snapshot<S> with(Rng newChance) {
        return new Snapshot<>(state, context, population, feel, newChance, effects);
    }

    public <D> Snapshot<S> kill(Entity<D> entity) {
        Entity<D> living = population.find(entity);
        return living == null
                ? this
                : with(population.set(living, null), effects.plus(Happening.Type.DEATH, living, context.stamp()));
    }
}
