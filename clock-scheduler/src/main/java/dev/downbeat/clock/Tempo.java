package dev.downbeat.clock;

import dev.downbeat.clock.internal.tempo.LoopedPace;
import dev.downbeat.clock.internal.tempo.Metres;
import dev.downbeat.clock.internal.tempo.Pace;
import dev.downbeat.clock.internal.tempo.PlannedPace;
import dev.downbeat.clock.internal.tempo.SplicedPace;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.internal.StandIn;
import dev.downbeat.streams.internal.UserText;
import io.vavr.Tuple;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.math.BigDecimal;
import java.time.Duration;

/**
 * An immutable map between musical positions and game time.
 *
 * <p>A <em>position</em> is an exact number of beats from the first downbeat, and a beat is a quarter note in every
 * metre. Bars count from 0. Both directions are exact: a position becomes nanoseconds in one step, and
 * {@link #positionAt} gives that position back.
 *
 * <p>Everything is converted through positions: game time by {@link #positionAt} and {@link #timeOf}, whole bars by
 * {@link #barAt} and {@link #barStart}, and bars with their fractions by {@link #barsAt} and {@link #positionOfBars}.
 */
public final class Tempo {
    static {
        // Where a distant bar falls tells of every change before it, at a cost that does not grow with their number.
        StandIn.summary(Tempo.class, it -> {
            Fraction far = it.barStart(100_000);
            return Tuple.of(it.start, it.end, it.bpmAt(Fraction.ZERO), far, it.pace.nanosOf(far.toDouble()));
        });
    }

    private static final int MIN_BPM = 10;
    private static final int MAX_BPM = 1000;
    private static final int MAX_BEATS_IN_BAR = 128;

    private final Pace pace;
    private final Metres metres;
    private final Fraction start;
    private final Option<Fraction> end;

    Tempo(Pace pace, Metres metres, Fraction start, Option<Fraction> end) {
        this.pace = pace;
        this.metres = metres;
        this.start = start;
        this.end = end;
    }

    /**
     * Returns a steady tempo in 4/4, with beat 0 at time 0. For a list of beat times, see {@link BeatMap}.
     *
     * @throws IllegalArgumentException unless {@code bpm} is from 10 to 1,000, here and in every other method
     */
    public static Tempo of(double bpm) {
        return new Tempo(PlannedPace.steady(checked(bpm)), Metres.COMMON, Fraction.ZERO, Option.none());
    }

    /**
     * Returns this with a step to another tempo at a position, in place of any later changes.
     *
     * @throws IllegalStateException if this follows a track
     */
    public Tempo change(Fraction position, double bpm) {
        return ramp(position, bpm, Duration.ZERO);
    }

    /**
     * Returns this with a ramp, linear in time, that starts at a position and reaches {@code bpm} after
     * {@code length}, in place of any later changes.
     *
     * @throws IllegalStateException if this follows a track
     */
    public Tempo ramp(Fraction position, double bpm, Duration length) {
        if (position.signum() < 0 || length.isNegative()) {
            throw new IllegalArgumentException(
                    "a tempo change needs a position and a length of 0 or more, not " + position + " and " + length);
        }
        return new Tempo(planned().from(position.toDouble(), checked(bpm), length.toNanos()), metres, start, end);
    }

    /**
     * Returns this in another metre from a bar on, in place of any later ones: {@code metre(2, 7, 8)} is 7/8 from bar 2.
     *
     * @throws IllegalStateException if this follows a track
     */
    public Tempo metre(long bar, int count, int unit) {
        if (bar < 0 || count < 1 || count > MAX_BEATS_IN_BAR || unit < 1 || unit > 64 || Integer.bitCount(unit) != 1) {
            throw new IllegalArgumentException(count + "/" + unit + " from bar " + bar
                    + " is not a metre; try 3/4, 6/8 or 7/8, from bar 0 or later");
        }
        return new Tempo(planned(), metres.from(bar, Fraction.of(4L * count, unit)), start, end);
    }

    /** Returns this following a song's tempos and metres from a bar on, in place of any later ones. It then follows a track. */
    public Tempo splice(Splice splice) {
        Tempo song = splice.song();
        long songBar = splice.songBar(splice.bar());
        Pace joined = SplicedPace.join(
                pace,
                barStart(splice.bar()).toDouble(),
                song.pace,
                song.barStart(songBar).toDouble(),
                splice.speed());
        return new Tempo(joined, metres.joined(splice.bar(), song.metres, songBar), start, Option.none());
    }

    /** Returns this with every tempo scaled so that it starts at {@code bpm}. The metres stay. */
    public Tempo scaledTo(double bpm) {
        return new Tempo(planned().scaledTo(checked(bpm)), metres, start, end);
    }

    /** Returns the game time of a position, to the nearest nanosecond. */
    public Duration timeOf(Fraction position) {
        return Duration.ofNanos(nanosOf(position));
    }

    /** Returns the position at a game time: the simplest fraction whose {@link #timeOf} is that time. */
    public Fraction positionAt(Duration time) {
        return positionAt(time.toNanos());
    }

    /** Returns the position at a game time, as a number of beats for drawing. Cheaper than {@link #positionAt}. */
    public double beatsAt(Duration time) {
        double beats = pace.beatsAt((double) time.toNanos());
        double whole = Math.rint(beats);
        // A beat's time is rounded, and the beat must not read as 2.999999999 at that time.
        return Math.abs(beats - whole) < 1e-8 && Math.round(pace.nanosOf(whole)) == time.toNanos() ? whole : beats;
    }

    /** Returns the tempo at a position, in beats a minute. */
    public double bpmAt(Fraction position) {
        return pace.bpmAt(position.toDouble());
    }

    /** Returns the position of a bar's line. */
    public Fraction barStart(long bar) {
        return metres.ofBar(bar).barStart(bar);
    }

    /** Returns a bar's length in beats: 4 in 4/4, 7/2 in 7/8. */
    public Fraction barLength(long bar) {
        return metres.ofBar(bar).barLength();
    }

    /** Returns the bar that holds a position. */
    public long barAt(Fraction position) {
        return metres.at(position).barAt(position);
    }

    /** Returns a position counted in bars, as patterns count: 3/2 is halfway through bar 1. */
    public Fraction barsAt(Fraction position) {
        Metres.Passage passage = metres.at(position);
        return position.minus(passage.start()).dividedBy(passage.barLength()).plus(passage.firstBar());
    }

    /** Returns the position of a count of bars: the inverse of {@link #barsAt}. */
    public Fraction positionOfBars(Fraction bars) {
        Metres.Passage passage = metres.ofBar(bars.floor());
        return passage.start().plus(bars.minus(passage.firstBar()).times(passage.barLength()));
    }

    /**
     * Reads a position written {@code bars:quarters:sixteenths}, each from zero. The last field is optional, and
     * decimals and overflow are allowed: {@code "1:2"} is 6 in 4/4. A note value is the position that far from 0.
     *
     * @throws IllegalArgumentException for any other text
     */
    public Fraction position(String text) {
        if (!text.contains(":")) {
            return NoteValue.of(text).after(Fraction.ZERO, this);
        }
        if (!text.matches("\\d{1,9}(\\.\\d{1,6})?(:\\d{1,9}(\\.\\d{1,6})?){1,2}")) {
            throw new IllegalArgumentException(
                    UserText.quoted(text) + " is not a position; try bars:quarters:sixteenths, as in 1:2:0 or 1:2");
        }
        Seq<Fraction> fields = Array.of(text.split(":", -1)).map(field -> Fraction.of(new BigDecimal(field)));
        Fraction sixteenths = fields.size() == 3 ? fields.get(2) : Fraction.ZERO;
        return positionOfBars(fields.get(0)).plus(fields.get(1)).plus(sixteenths.dividedBy(4));
    }

    /** Returns the bar and the beat within it at a game time, each from zero, as {@link #position} reads them. */
    public String barAndBeatAt(Duration time) {
        Fraction position = positionAt(time);
        long bar = barAt(position);
        return bar + ":" + position.minus(barStart(bar)).floor();
    }

    /** Tells whether the beats come from a {@link BeatMap} or a {@link Splice}, and so cannot be changed. */
    public boolean followsTrack() {
        return !(pace instanceof PlannedPace);
    }

    /** Returns the position of a track's last beat; none for a tempo that goes on for ever. */
    public Option<Fraction> lastBeat() {
        return end;
    }

    /** Returns the length in beats of the stretch from position 0 that repeats; none unless a track loops. */
    public Option<Fraction> loopLength() {
        return pace instanceof LoopedPace loop ? Option.some(Fraction.of((long) loop.length())) : Option.none();
    }

    /** The position of the first beat: 0, or less on a track with pickups. */
    Fraction firstBeat() {
        return start;
    }

    Metres metres() {
        return metres;
    }

    long nanosOf(Fraction position) {
        return Math.round(pace.nanosOf(position.toDouble()));
    }

    /** Walks the continued fraction of the estimate, whose convergents are the simplest fractions near it. */
    Fraction positionAt(long nanos) {
        double rest = pace.beatsAt((double) nanos);
        long whole = (long) Math.floor(rest);
        long numerator = whole;
        long denominator = 1;
        long earlierNumerator = 1;
        long earlierDenominator = 0;
        rest -= (double) whole;
        while (rest > 1e-12
                && denominator < 1L << 36
                && Math.round(pace.nanosOf((double) numerator / (double) denominator)) != nanos) {
            rest = 1 / rest;
            long term = (long) rest;
            rest -= (double) term;
            long nextNumerator = term * numerator + earlierNumerator;
            long nextDenominator = term * denominator + earlierDenominator;
            earlierNumerator = numerator;
            earlierDenominator = denominator;
            numerator = nextNumerator;
            denominator = nextDenominator;
        }
        return Fraction.of(numerator, denominator);
    }

    private PlannedPace planned() {
        if (pace instanceof PlannedPace planned) {
            return planned;
        }
        throw new IllegalStateException("the tempo cannot change while the clock follows a track");
    }

    private static double checked(double bpm) {
        if (!(bpm >= MIN_BPM && bpm <= MAX_BPM)) {
            throw new IllegalArgumentException(bpm + " is not a tempo; try " + MIN_BPM + " to " + MAX_BPM + " bpm");
        }
        return bpm;
    }
}
