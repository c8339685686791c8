package dev.downbeat.world.internal.snapshot;

import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Hit;
import dev.downbeat.clock.Strike;
import dev.downbeat.clock.Tempo;
import dev.downbeat.streams.Fraction;
import dev.downbeat.world.geometry.Vec;
import io.vavr.collection.Set;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What the engine gives a world, and no rule can change.
 *
 * @param now the clock's time, which is negative in the pre-roll
 * @param movedTo the time up to which entities have moved: the tick's, except in a scene that starts on a line
 * @param scenes the keys of the scenes that started on a line and are running
 * @param stamp when the event being applied was emitted
 * @param byInput whether that event came straight from the player
 */
public record TickContext(
        RunTerms terms,
        Tempo tempo,
        long tick,
        long now,
        long movedTo,
        HeldInput input,
        Vec size,
        Set<Object> scenes,
        long stamp,
        boolean byInput) {

    public ClockSettings run() {
        return terms.clock();
    }

    /** Nothing moves in the pre-roll, so the world stays at time 0. */
    public long time() {
        return Math.max(0, now);
    }

    public double dt() {
        return 1.0 / run().tickRate();
    }

    public Duration stampTime() {
        return Duration.ofNanos(stamp);
    }

    public <D> Strike<D> strike(Hit<D> hit, @Nullable D data) {
        return hit.strike(
                data,
                terms.hitRule().stamp(stampTime(), run().latency()),
                Duration.ofNanos(now),
                run().latency(),
                tempo);
    }

    public <D> Strike<D> strikeAt(Hit<D> hit, @Nullable D data, Fraction position) {
        return hit.strikeAt(data, position, run().latency().plusNanos(now));
    }

    public TickContext at(long nanos) {
        return new TickContext(terms, tempo, tick, nanos, nanos, input, size, scenes, nanos, false);
    }

    public TickContext prompting(Prompts shown) {
        return new TickContext(terms, tempo, tick, now, movedTo, input.prompting(shown), size, scenes, stamp, byInput);
    }

    public TickContext causedAt(long newStamp, boolean newByInput) {
        return stamp == newStamp && byInput == newByInput
                ? this
                : new TickContext(terms, tempo, tick, now, movedTo, input, size, scenes, newStamp, newByInput);
    }

    @SuppressWarnings("ReferenceEquality")
    public TickContext showing(Set<Object> running) {
        return running == scenes
                ? this
                : new TickContext(terms, tempo, tick, now, movedTo, input, size, running, stamp, byInput);
    }
}
