package dev.downbeat.world.internal.snapshot;

import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Hit;
import dev.downbeat.clock.Strike;
import dev.downbeat.clock.Tempo;
import dev.downbeat.streams.Fraction;
import dev.downbeat.world.geometry.Vec;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What the engine gives a world, and no rule can change.
 *
 * @param now the tick's time, up to which the entities have moved; negative in the pre-roll
 * @param reached how far the game's timers and input have got, on their way from the last tick to this
 * @param stamp when the event being applied was emitted
 * @param byInput whether that event came straight from the player
 */
public record TickContext(
        RunTerms terms,
        Tempo tempo,
        long tick,
        long now,
        long reached,
        HeldInput input,
        Vec size,
        Standing standing,
        long stamp,
        boolean byInput) {

    public ClockSettings run() {
        return terms.clock();
    }

    /** Nothing moves in the pre-roll, so the world stays at time 0. */
    public long time() {
        return Math.max(0, now);
    }

    /** Where the music is for a rule: at its event, and not yet at the tick. */
    public Duration musicalTime() {
        return Duration.ofNanos(Math.max(0, reached));
    }

    public double dt() {
        return 1.0 / run().tickRate();
    }

    public Duration stampTime() {
        return Duration.ofNanos(stamp);
    }

    public <D> Strike<D> strike(Hit<D> hit, @Nullable D data) {
        return Strike.of(
                hit,
                data,
                terms.hitRule().stamp(stampTime(), run().latency()),
                Duration.ofNanos(now),
                run().latency(),
                tempo);
    }

    public <D> Strike<D> strikeAt(Hit<D> hit, @Nullable D data, Fraction position) {
        return Strike.at(hit, data, position, run().latency().plusNanos(now));
    }

    public TickContext at(long nanos) {
        return new TickContext(terms, tempo, tick, nanos, nanos, input, size, standing, nanos, false);
    }

    @SuppressWarnings("ReferenceEquality")
    public TickContext reaching(long nanos, Tempo newTempo, HeldInput newInput) {
        return nanos == reached && newTempo == tempo && newInput == input
                ? this
                : new TickContext(
                        terms, newTempo, tick, now, nanos, newInput, size, standing, Math.max(0, nanos), false);
    }

    public TickContext prompting(Prompts shown) {
        return new TickContext(
                terms, tempo, tick, now, reached, input.prompting(shown), size, standing, stamp, byInput);
    }

    public TickContext causedAt(long newStamp, boolean newByInput) {
        return stamp == newStamp && byInput == newByInput
                ? this
                : new TickContext(terms, tempo, tick, now, reached, input, size, standing, newStamp, newByInput);
    }

    @SuppressWarnings("ReferenceEquality")
    public TickContext showing(Standing running) {
        return running == standing
                ? this
                : new TickContext(terms, tempo, tick, now, reached, input, size, running, stamp, byInput);
    }
}
