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
    private static final Duration MAX_GRACE = Duration.ofMillis(500);

    private final String name;
    private final @Nullable Grid grid;
    private final long grace;
    private final double pan;
    private final double gain;

    private Hit(String name, @Nullable Grid grid, long grace, double pan, double gain) {
        this.pan = pan;
        this.gain = gain;
        this.name = name;
        this.grid = grid;
        this.grace = grace;
    }

    /** Returns a hit that sounds on the next line of a grid, such as {@code "16n"}. */
    public static <D> Hit<D> on(String grid, String name) {
        return new Hit<>(name, Grid.of(grid), Grid.GRACE_NANOS, 0, 1);
    }

    /** Returns a hit with no grid, which sounds as soon as it can. */
    public static <D> Hit<D> named(String name) {
        return new Hit<>(name, null, Grid.GRACE_NANOS, 0, 1);
    }

    /**
     * Returns this with another grace, from 0 to 500 ms: how late after a line it may be heard, before it waits for the
     * next. The default is 30 ms. With none it is always heard exactly on a line; with more it feels prompter.
     */
    public Hit<D> grace(Duration grace) {
        if (grace.isNegative() || grace.compareTo(MAX_GRACE) > 0) {
            throw new IllegalArgumentException(grace.toMillis() + " ms is not a grace; try 0 to 500 ms");
        }
        return new Hit<>(name, grid, grace.toNanos(), pan, gain);
    }

    /** Returns this heard from -1, left, to 1, right, on top of its sound's own pan. It is still the same hit. */
    public Hit<D> pan(double pan) {
        if (Double.isNaN(pan)) {
            throw new IllegalArgumentException(pan + " is not a pan; try -1 to 1");
        }
        return new Hit<>(name, grid, grace, Math.max(-1, Math.min(1, pan)), gain);
    }

    /** Returns where it is heard, from -1, left, to 1, right. The default is 0. */
    public double pan() {
        return pan;
    }

    /** Returns this at a level from 0 to 100, which multiplies its sound's own. It is still the same hit. */
    public Hit<D> gain(double gain) {
        if (!(gain >= 0 && gain <= 100)) {
            throw new IllegalArgumentException(gain + " is not a gain; try 0 to 100, with 1 for the usual level");
        }
        return new Hit<>(name, grid, grace, pan, gain);
    }

    /** Returns its level. The default is 1. */
    public double gain() {
        return gain;
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** The line for an event at one game time that is applied at another; none if there is no grid. */
    @Nullable
    Fraction lineFor(Duration stamp, Duration tick, Duration latency, Tempo tempo) {
        // With no grace, even a line that falls between the event and its tick would be late.
        long from = (grace == 0 ? tick : stamp).plus(latency).toNanos() - grace;
        return grid == null ? null : grid.lineAtOrAfter(from, tempo);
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
