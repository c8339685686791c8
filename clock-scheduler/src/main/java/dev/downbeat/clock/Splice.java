package dev.downbeat.clock;

import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Pattern;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A song's tempo map, joined to a game's at a bar line. Game time and bars never go back, so to start, restart, seek or
 * change a song is to splice it in at a line that is still to come. It is immutable.
 *
 * <pre>
 * the game's bars   6   7   8   9   10
 * the song's bars           -1  0   1      Splice.at(8, song).from(-1)
 * </pre>
 *
 * <p>Start a stream that looks ahead after the splice, since one that is already running has planned by the old metre.
 * To go back to a steady tempo, splice in {@link Tempo#of}.
 */
public final class Splice {
    private static final double SLOWEST = 0.5;
    private static final double FASTEST = 1.5;

    private final long bar;
    private final Tempo song;
    private final long songBar;
    private final double speed;

    private Splice(long bar, Tempo song, long songBar, double speed) {
        this.bar = bar;
        this.song = song;
        this.songBar = songBar;
        this.speed = speed;
    }

    /**
     * Returns a splice that puts a song's bar 0 on a bar of the game, at the song's own speed.
     *
     * @throws IllegalArgumentException if the bar is negative, or the song's tempo loops
     */
    public static Splice at(long bar, Tempo song) {
        if (bar < 0 || song.loopLength().isDefined()) {
            throw new IllegalArgumentException(
                    bar < 0
                            ? "a splice needs bar 0 or later, not " + bar
                            : "a looped tempo cannot be spliced; splice each lap");
        }
        return new Splice(bar, song, 0, 1);
    }

    /** Returns this starting from another bar of the song. One before its start gives a count-in. */
    public Splice from(long songBar) {
        return new Splice(bar, song, songBar, speed);
    }

    /** Returns this at a share of the song's own speed, from 0.5 to 1.5. */
    public Splice speed(double speed) {
        if (!(speed >= SLOWEST && speed <= FASTEST)) {
            throw new IllegalArgumentException(speed + " is not a speed; try " + SLOWEST + " to " + FASTEST);
        }
        return new Splice(bar, song, songBar, speed);
    }

    /** Returns the share of the song's own speed. */
    public double speed() {
        return speed;
    }

    /** Returns the game's bar at which the song comes in. */
    public long bar() {
        return bar;
    }

    /** Returns the song's own tempo map. */
    public Tempo song() {
        return song;
    }

    /** Returns the bar of the song that falls on a bar of the game. */
    public long songBar(long gameBar) {
        return gameBar - bar + songBar;
    }

    /** Returns a pattern that counts the song's bars, such as a chart's, moved to where the game will play them. */
    public <T> Pattern<T> shift(Pattern<T> ofSong) {
        return ofSong.late(Fraction.of(bar - songBar));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Splice it
                && bar == it.bar
                && song.equals(it.song)
                && songBar == it.songBar
                && speed == it.speed;
    }

    @Override
    public int hashCode() {
        return Objects.hash(bar, songBar, speed);
    }

    @Override
    public String toString() {
        return "the song's bar " + songBar + " at bar " + bar + ", at speed " + speed;
    }
}
