package dev.downbeat.examples.tools;

import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Onset;
import dev.downbeat.streams.Pattern;
import io.vavr.collection.Seq;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A pattern drawn like a drum machine: a row for each value, with x where it starts and - while it is held. */
final class StepGrid {
    private static final int WIDTH = 64;

    private final Pattern<String> pattern;
    private final int bars;
    private final long seed;

    /** Columns in a bar: the fewest that put every event on one, or as many as fit. */
    private final int steps;

    private final boolean exact;

    StepGrid(Pattern<String> pattern, int bars, long seed) {
        this.pattern = pattern;
        this.bars = bars;
        this.seed = seed;
        long needed = columnsNeeded();
        this.steps = (int) Math.min(needed, WIDTH);
        this.exact = needed <= WIDTH;
    }

    void print(PrintWriter out) {
        int barsPerBlock = Math.max(1, WIDTH / (steps + 1));
        var sounding = new ArrayList<Onset<String>>();
        for (int first = 0; first < bars; first += barsPerBlock) {
            int end = Math.min(bars, first + barsPerBlock);
            sounding.addAll(onsets(first, end).asJava());
            out.printf(
                    "%s, %s%s%n",
                    end - first == 1 ? "bar " + first : "bars " + first + " to " + (end - 1),
                    steps == 1 ? "1 step a bar" : steps + " steps a bar",
                    exact ? "" : " (rounded; --json is exact)");
            printRows(out, rows(sounding, first, end));
            sounding.removeIf(onset -> onset.end().ceil() <= end);
        }
    }

    private Map<String, StringBuilder> rows(List<Onset<String>> sounding, int firstBar, int endBar) {
        var rows = new LinkedHashMap<String, StringBuilder>();
        int columns = (endBar - firstBar) * steps;
        for (Onset<String> onset : sounding) {
            var row = rows.computeIfAbsent(onset.value(), value -> new StringBuilder(".".repeat(columns)));
            long begin = onset.begin().minus(firstBar).times(steps).floor();
            long end = onset.end()
                    .min(Fraction.of(endBar))
                    .minus(firstBar)
                    .times(steps)
                    .floor();
            for (long column = Math.max(0, begin); column < Math.max(begin + 1, end); column++) {
                if (column >= 0 && row.charAt((int) column) != 'x') {
                    row.setCharAt((int) column, column == begin ? 'x' : '-');
                }
            }
        }
        if (rows.isEmpty()) {
            rows.put("~", new StringBuilder(".".repeat(columns)));
        }
        return rows;
    }

    /** The value comes after its row, so that wide characters cannot push the columns out of line. */
    private void printRows(PrintWriter out, Map<String, StringBuilder> rows) {
        rows.forEach(
                (value, row) -> out.println("|" + row.toString().replaceAll(".{" + steps + "}", "$0|") + " " + value));
    }

    /** Returns a common denominator of the events' edges, and stops looking once it is too large to draw. */
    private long columnsNeeded() {
        long columns = 1;
        for (int bar = 0; bar < bars; bar++) {
            for (Fraction edge : onsets(bar, bar + 1).flatMap(onset -> List.of(onset.begin(), onset.end()))) {
                columns *= Fraction.of(columns, edge.denominator()).denominator();
                if (columns > WIDTH) {
                    return columns;
                }
            }
        }
        return columns;
    }

    private Seq<Onset<String>> onsets(int fromBar, int toBar) {
        return pattern.onsets(Fraction.of(fromBar), Fraction.of(toBar), seed);
    }
}
