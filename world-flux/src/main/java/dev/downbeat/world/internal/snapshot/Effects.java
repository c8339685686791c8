package dev.downbeat.world.internal.snapshot;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.NoteValue;
import dev.downbeat.clock.Strike;
import dev.downbeat.clock.Tempo;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Happening;
import io.vavr.collection.List;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What rules have done or asked for besides changing the world, newest first. The engine collects it. */
public record Effects(
        List<Occurrence> happenings,
        List<Strike<?>> hits,
        @Nullable TempoChange tempo,
        boolean cleared) {
    public static final Effects NONE = new Effects(List.empty(), List.empty(), null, false);

    public record TempoChange(double bpm, @Nullable NoteValue ramp) {
        public Duration rampFrom(BeatClock clock) {
            Tempo tempo = clock.tempo();
            return ramp == null
                    ? Duration.ZERO
                    : tempo.timeOf(ramp.after(clock.position(), tempo)).minus(clock.time());
        }
    }

    public Effects plus(Happening.Type type, Entity<?> entity, long nanos) {
        Occurrence happening = new Occurrence(type, entity.kind().name(), nanos, entity);
        return new Effects(happenings.prepend(happening), hits, tempo, cleared);
    }

    public Effects plus(Strike<?> strike) {
        return new Effects(happenings, hits.prepend(strike), tempo, cleared);
    }

    public Effects plus(TempoChange change) {
        return new Effects(happenings, hits, change, cleared);
    }

    public Effects plusClearing() {
        return new Effects(happenings, hits, tempo, true);
    }
}
