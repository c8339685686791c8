package dev.downbeat.clock;

import dev.downbeat.clock.internal.tempo.Metres;
import dev.downbeat.streams.Fraction;
import org.jspecify.annotations.Nullable;

/**
 * Lines a note value apart, from position 0. A grid of bars follows the bar lines. The beat and its divisions count from
 * each bar line, so they agree even in 7/8. Any other grid runs across bar lines, and starts afresh where the metre
 * changes.
 */
public final class Grid {
    /** The quarter notes, counted from each bar line: a bar of 7/8 has four, the last one short. */
    public static final Grid BEATS = of("4n");

    /** An event this soon after a line still belongs to it. */
    static final long GRACE_NANOS = 30_000_000;

    private final NoteValue spacing;
    private final transient boolean restartsEachBar;

    private Grid(NoteValue spacing) {
        this.spacing = spacing;
        this.restartsEachBar =
                !spacing.inBars() && Fraction.ONE.dividedBy(spacing.amount()).isWhole();
    }

    /** Returns the grid of a {@link NoteValue}, such as {@code "8n"} or {@code "4m"}. */
    public static Grid of(String noteValue) {
        return new Grid(NoteValue.of(noteValue));
    }

    /** Returns the last line at or before a position. */
    public Fraction lineAtOrBefore(Fraction position, Tempo tempo) {
        if (spacing.inBars()) {
            return barLine(wholeSpacings(tempo.barsAt(position)), tempo);
        }
        Fraction anchor = anchor(position, tempo.metres().at(position));
        return anchor.plus(spacing.amount().times(wholeSpacings(position.minus(anchor))));
    }

    /** Returns the first line at or after a position. */
    public Fraction lineAtOrAfter(Fraction position, Tempo tempo) {
        return lineAtOrBefore(position, tempo).equals(position) ? position : lineAfter(position, tempo);
    }

    /** Returns the first line strictly after a position. */
    public Fraction lineAfter(Fraction position, Tempo tempo) {
        if (spacing.inBars()) {
            return barLine(wholeSpacings(tempo.barsAt(position)) + 1, tempo);
        }
        Metres.Passage passage = tempo.metres().at(position);
        Fraction even = lineAtOrBefore(position, tempo).plus(spacing.amount());
        long restart = restartsEachBar ? passage.barAt(position) + 1 : passage.endBar();
        return restart == Metres.Passage.ENDLESS ? even : even.min(passage.barStart(restart));
    }

    /** Returns how far a position is from the line before it to the next, from 0 up to 1. */
    public double phaseAt(Fraction position, Tempo tempo) {
        Fraction line = lineAtOrBefore(position, tempo);
        return position.minus(line).toDouble()
                / lineAfter(line, tempo).minus(line).toDouble();
    }

    /** Compares in nanoseconds, so that a line is found at its own rounded time. */
    Fraction lineAtOrAfter(long nanos, Tempo tempo) {
        Fraction line = lineAtOrBefore(tempo.positionAt(nanos), tempo);
        return tempo.nanosOf(line) >= nanos ? line : lineAfter(line, tempo);
    }

    Beat beat(Fraction line, Tempo tempo) {
        long bar = tempo.barAt(line);
        long index = linesBefore(line, tempo);
        int inBar = (int) (index - linesBefore(tempo.barStart(bar), tempo));
        return new Beat(index, bar, inBar, line, tempo.timeOf(line));
    }

    NoteValue spacing() {
        return spacing;
    }

    long linesBefore(Fraction position, Tempo tempo) {
        if (spacing.inBars()) {
            return linesIn(tempo.barsAt(position));
        }
        long lines = 0;
        Metres.Passage passage = tempo.metres().ofBar(0);
        while (passage.barAt(position) >= passage.endBar()) {
            lines += linesInPassage(passage, passage.barStart(passage.endBar()));
            passage = tempo.metres().ofBar(passage.endBar());
        }
        return lines + linesInPassage(passage, position);
    }

    private long linesInPassage(Metres.Passage passage, Fraction until) {
        long wholeBars = restartsEachBar ? passage.barAt(until) - passage.firstBar() : 0;
        return wholeBars * linesIn(passage.barLength()) + linesIn(until.minus(anchor(until, passage)));
    }

    private Fraction anchor(Fraction position, Metres.Passage passage) {
        return restartsEachBar ? passage.barStart(passage.barAt(position)) : passage.start();
    }

    private Fraction barLine(long index, Tempo tempo) {
        return tempo.positionOfBars(spacing.amount().times(index));
    }

    private long wholeSpacings(Fraction length) {
        return length.dividedBy(spacing.amount()).floor();
    }

    private long linesIn(Fraction length) {
        return length.dividedBy(spacing.amount()).ceil();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid grid && spacing.equals(grid.spacing);
    }

    @Override
    public int hashCode() {
        return spacing.hashCode();
    }

    @Override
    public String toString() {
        return spacing.toString();
    }
}
