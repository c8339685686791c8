package dev.downbeat.clock;

import dev.downbeat.streams.Fraction;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Hit} that was asked for, as a {@link Moment} gives it to a score. A game never makes one: {@code world.hit} does.
 * Strikes of one hit with equal data on one line sound once, as the loudest
 * of them, unless they come from clearly different sides.
 *
 * @param <D> the hit's data
 */
public final class Strike<D> {
    private final Hit<D> hit;
    private final @Nullable D data;
    private final @Nullable Fraction line;
    private final Duration soonest;

    Strike(Hit<D> hit, @Nullable D data, @Nullable Fraction line, Duration soonest) {
        this.hit = hit;
        this.data = data;
        this.line = line;
        this.soonest = soonest;
    }

    /**
     * Asks for a hit. It belongs to the first line of its grid at or after {@code stamp + latency - grace}, and is heard no
     * sooner than {@code tick + latency}.
     *
     * @param stamp the game time of the event that asks
     * @param tick the game time of the tick that applies that event
     */
    public static <D> Strike<D> of(
            Hit<D> hit, @Nullable D data, Duration stamp, Duration tick, Duration latency, Tempo tempo) {
        return new Strike<>(hit, data, hit.lineFor(stamp, tick, latency, tempo), tick.plus(latency));
    }

    /** Asks for a hit at a position, whatever its grid, to be heard no sooner than a game time. */
    public static <D> Strike<D> at(Hit<D> hit, @Nullable D data, Fraction position, Duration soonest) {
        return new Strike<>(hit, data, position, soonest);
    }

    /** Returns the hit. */
    public Hit<D> hit() {
        return hit;
    }

    /** Returns the data; none for a hit that carries none. */
    public Option<D> data() {
        return Option.of(data);
    }

    /** Returns the position to which it belongs; none for a hit with no grid. */
    public Option<Fraction> line() {
        return Option.of(line);
    }

    /** Returns the game time at which it is heard: on its line, or as soon as it can be if that is later. */
    public Duration time(Tempo tempo) {
        return line == null ? soonest : Duration.ofNanos(Math.max(soonest.toNanos(), tempo.nanosOf(line)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Strike<?> strike
                && hit.equals(strike.hit)
                && Objects.equals(data, strike.data)
                && Objects.equals(line, strike.line)
                && soonest.equals(strike.soonest);
    }

    @Override
    public int hashCode() {
        return Objects.hash(hit, data, line, soonest);
    }

    @Override
    public String toString() {
        return hit + (data == null ? "" : " " + data) + (line == null ? "" : " on beat " + line);
    }
}
