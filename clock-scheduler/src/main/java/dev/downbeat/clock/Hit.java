package dev.downbeat.clock;

import dev.downbeat.streams.Fraction;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A sound that a game can ask for, and the grid that it waits for. The game names it; the score gives it a sound. Two
 * hits with one name are the same hit.
 *
 * @param <D> the data from which the sound is made; {@link Void} for none
 */
public final class Hit<D> {
    /** A line that would be heard later than this after its time is left for the next one. */
    private static final long MAX_LATE_NANOS = 80_000_000;

    private final String name;
    private final @Nullable Grid grid;

    private Hit(String name, @Nullable Grid grid) {
        this.name = name;
        this.grid = grid;
    }

    /** Returns a hit that sounds on the next line of a grid, such as {@code "16n"}. */
    public static <D> Hit<D> on(String grid, String name) {
        return new Hit<>(name, Grid.of(grid));
    }

    /** Returns a hit with no grid, which sounds as soon as it can. */
    public static <D> Hit<D> named(String name) {
        return new Hit<>(name, null);
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /**
     * Asks for this hit. It belongs to the first line of its grid that is at most 30 ms before {@code stamp} and at most
     * 80 ms before {@code stamp + latency}, and is heard no sooner than {@code tick + latency}. A game calls
     * {@code world.hit}, which fills these in.
     *
     * @param stamp the game time of the event that asks
     * @param tick the game time of the tick that applies that event
     */
    public Strike<D> strike(@Nullable D data, Duration stamp, Duration tick, Duration latency, Tempo tempo) {
        long from = stamp.toNanos() + Math.max(-Grid.GRACE_NANOS, latency.toNanos() - MAX_LATE_NANOS);
        return new Strike<>(this, data, grid == null ? null : grid.lineAtOrAfter(from, tempo), tick.plus(latency));
    }

    /**
     * Asks for this hit at a position, whatever its grid. A game calls {@code world.hitAt}.
     *
     * @param soonest the earliest game time at which it can be heard
     */
    public Strike<D> strikeAt(@Nullable D data, Fraction position, Duration soonest) {
        return new Strike<>(this, data, position, soonest);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Hit<?> hit && name.equals(hit.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
