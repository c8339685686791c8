package dev.downbeat.world;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.NoteValue;
import dev.downbeat.clock.Strike;
import dev.downbeat.clock.Tempo;
import io.vavr.collection.List;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What rules have done or asked for besides changing the world, newest first. The engine collects it. */
record Effects(
        List<Happening> happenings,
        List<Strike<?>> hits,
        @Nullable TempoChange tempo,
        boolean cleared) {
    static final Effects NONE = new Effects(List.empty(), List.empty(), null, false);

    record TempoChange(double bpm, @Nullable NoteValue ramp) {
        Duration rampFrom(BeatClock clock) {
            Tempo tempo = clock.tempo();
            return ramp == null
                    ? Duration.ZERO
                    : tempo.timeOf(ramp.after(clock.position(), tempo)).minus(clock.time());
        }
    }

    Effects plus(Happening.Type type, Entity<?> entity, long nanos) {
        Happening happening = new Happening(type, entity.kind().name(), nanos, entity);
        return new Effects(happenings.prepend(happening), hits, tempo, cleared);
    }

    Effects plus(Strike<?> strike) {
        return new Effects(happenings, hits.prepend(strike), tempo, cleared);
    }

    Effects plus(TempoChange change) {
        return new Effects(happenings, hits, change, cleared);
    }

    Effects plusClearing() {
        return new Effects(happenings, hits, tempo, true);
    }
}
