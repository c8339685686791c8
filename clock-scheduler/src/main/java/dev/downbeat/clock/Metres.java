package dev.downbeat.clock;

import static dev.downbeat.streams.internal.Contents.parts;

import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.internal.Contents;
import io.vavr.collection.Vector;
import java.util.List;

/** The half of a tempo map that ties positions to bars. */
final class Metres {
    static final Metres COMMON = new Metres(Vector.of(new Run(0, Fraction.ZERO, Fraction.of(4), Run.ENDLESS)), 0);

    private final Vector<Run> runs;
    private final long loopBars;

    private Metres(Vector<Run> runs, long loopBars) {
        this.runs = runs;
        this.loopBars = loopBars;
    }

    /** Bars of one length, from {@code firstBar} up to {@code endBar}. The first run also reaches back for ever. */
    record Run(long firstBar, Fraction start, Fraction barLength, long endBar) {
        static final long ENDLESS = Long.MAX_VALUE;

        Fraction barStart(long bar) {
            return start.plus(barLength.times(bar - firstBar));
        }

        long barAt(Fraction position) {
            return firstBar + position.minus(start).dividedBy(barLength).floor();
        }

        Run endingAt(long bar) {
            return new Run(firstBar, start, barLength, bar);
        }
    }

    /** Replaces the metre from {@code bar} on. */
    Metres from(long bar, Fraction barLength) {
        Vector<Run> kept = runs.takeWhile(run -> run.firstBar < bar);
        if (kept.isEmpty()) {
            return new Metres(Vector.of(new Run(0, Fraction.ZERO, barLength, Run.ENDLESS)), 0);
        }
        Run last = kept.last();
        if (last.barLength.equals(barLength)) {
            return new Metres(kept.init().append(last.endingAt(Run.ENDLESS)), 0);
        }
        Run added = new Run(bar, last.barStart(bar), barLength, Run.ENDLESS);
        return new Metres(kept.init().append(last.endingAt(bar)).append(added), 0);
    }

    Metres looped(long bars) {
        Vector<Run> kept = runs.takeWhile(run -> run.firstBar < bars);
        return new Metres(kept.init().append(kept.last().endingAt(bars)), bars);
    }

    Run ofBar(long bar) {
        long laps = loopBars == 0 ? 0 : Math.max(0, bar / loopBars);
        long inLap = bar - laps * loopBars;
        return onLap(laps, Search.last(runs.size(), i -> runs.get(i).firstBar <= inLap));
    }

    Run at(Fraction position) {
        long laps =
                loopBars == 0 ? 0 : Math.max(0, position.dividedBy(loopLength()).floor());
        Fraction inLap = laps == 0 ? position : position.minus(loopLength().times(laps));
        return onLap(laps, Search.last(runs.size(), i -> !runs.get(i).start.isAfter(inLap)));
    }

    /** Its {@link Contents parts}. */
    List<?> contents() {
        return parts(loopBars, runs.map(it -> parts(it.barLength, it.endBar, it.firstBar, it.start)));
    }

    private Run onLap(long laps, int index) {
        Run run = runs.get(index);
        if (laps == 0) {
            return run;
        }
        long bars = laps * loopBars;
        return new Run(run.firstBar + bars, run.start.plus(loopLength().times(laps)), run.barLength, run.endBar + bars);
    }

    private Fraction loopLength() {
        return runs.last().barStart(loopBars);
    }
}
