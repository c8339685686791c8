package dev.downbeat.world.internal.snapshot;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.NoteValue;
import dev.downbeat.clock.Splice;
import dev.downbeat.clock.Strike;
import dev.downbeat.clock.Tempo;
import dev.downbeat.world.Bump;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Topic;
import java.time.Duration;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Something that a rule did or asked for, besides changing the world. */
public sealed interface Effect
        permits Occurrence,
                Effect.Sound,
                Effect.Emission,
                Effect.TempoChange,
                Effect.Splicing,
                Effect.NewLifetime,
                Effect.DueBump,
                Effect.Clearing,
                Effect.Feeling {
    /** {@code placed} is for one that was asked for at a position, not on its grid. */
    record Sound(Strike<?> strike, boolean placed, long stamp) implements Effect {}

    record Emission(Topic<?> topic, Object event, long stamp, boolean byInput) implements Effect {}

    record TempoChange(double bpm, @Nullable NoteValue ramp) implements Effect {
        public Duration rampFrom(BeatClock clock) {
            Tempo tempo = clock.tempo();
            return ramp == null
                    ? Duration.ZERO
                    : tempo.timeOf(ramp.after(clock.position(), tempo)).minus(clock.time());
        }
    }

    record Splicing(Splice splice) implements Effect {}

    /** A living entity was given a new end, which may come before the next tick. */
    record NewLifetime(Entity<?> entity) implements Effect {}

    /** A bump that is still to come in this tick, and its entity as the tick's move has left it. */
    record DueBump<D>(Entity<D> moved, Bump<D> bump, boolean stops) implements Effect {}

    record Clearing() implements Effect {}

    /** A flash or the like. It is already in the world, and is noted in case that world proves to be an old one. */
    record Feeling(BiFunction<Feel, TickContext, Feel> change) implements Effect {}
}
