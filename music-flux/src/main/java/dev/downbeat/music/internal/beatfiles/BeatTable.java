package dev.downbeat.music.internal.beatfiles;

import dev.downbeat.clock.BeatMap;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes beats of rows of cells: finds which columns hold the times and the numbers, and checks every row. */
final class BeatTable {
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d++[.,]?\\d*+|[.,]\\d++)([eE][-+]?\\d{1,3})?");

    /** "3.2" is beat 2 of bar 3, as Sonic Visualiser labels it. */
    private static final Pattern BAR_AND_BEAT = Pattern.compile("\\d++[.:]([1-9]\\d?)");

    private static final String SIX_PLACES = "\\d++[.,]\\d{6}";
    private static final Pattern TIME_HEADING = Pattern.compile("(?i)time|\\bsec|start");
    private static final Pattern NUMBER_HEADING = Pattern.compile("(?i)beat|number|position|count|label");

    /** Numbers that pass this without ever going back to 1 count the beats of the song, not of the bar. */
    private static final int LONGEST_BAR = 12;

    private static final double LEAST_GAP = 0.06;
    private static final double MOST_GAP = 6;
    private static final double ROUNDING = 1e-6;

    record Row(int line, Seq<String> cells) {
        String cell(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }

        BadLine fault(int column, String complaint) {
            return new BadLine(line, cell(column), complaint);
        }
    }

    private BeatTable() {}

    static BeatMap read(Seq<String> headings, Seq<Row> rows) {
        if (startWithRowNumbers(headings, rows)) {
            return read(headings, rows.map(row -> new Row(row.line, row.cells.drop(1))));
        }
        Seq<String> names = headings.size() == rows.head().cells.size() ? headings : Array.empty();
        int timeColumn = Math.max(0, names.indexWhere(TIME_HEADING.asPredicate()));
        Seq<Duration> times = times(rows, timeColumn);
        if (times.size() < 2) {
            throw rows.head().fault(timeColumn, "is the only beat; a grid needs at least two");
        }
        Seq<Integer> inFours = Array.tabulate(rows.size(), beat -> beat % 4 + 1);
        return BeatMap.of(
                times,
                numberColumn(names, rows, timeColumn)
                        .map(column -> numbers(rows, column))
                        .filter(numbers -> !isRunningCount(numbers))
                        .getOrElse(inFours));
    }

    /** pandas and R number the rows, from 0 or from 1, in a first column that has no heading. */
    private static boolean startWithRowNumbers(Seq<String> headings, Seq<Row> rows) {
        return !headings.isEmpty()
                && headings.size() == rows.head().cells.size() - 1
                && rows.forAll(row -> decimal(row.cell(0)) % 1 == 0)
                && rows.exists(row -> row.cells.exists(cell -> cell.matches("\\d++[.,]\\d.*")));
    }

    private static Seq<Duration> times(Seq<Row> rows, int column) {
        double[] seconds = new double[rows.size()];
        for (int i = 0; i < seconds.length; i++) {
            Row row = rows.get(i);
            seconds[i] = decimal(row.cell(column));
            if (!(seconds[i] >= 0 && seconds[i] <= BeatReader.LONGEST.toSeconds())) {
                throw row.fault(column, "is not a time; give seconds from 0 to 3600, as in 61.25");
            }
            double gap = i == 0 ? 1 : seconds[i] - seconds[i - 1];
            if (gap <= 0) {
                throw row.fault(column, "is not later than the beat before; list each beat once, in order");
            } else if (gap < LEAST_GAP - ROUNDING || gap > MOST_GAP + ROUNDING) {
                throw row.fault(column, "is not 0.06 to 6 s after the beat before; list every beat, in seconds");
            }
        }
        return Array.ofAll(seconds).map(time -> Duration.ofNanos(Math.round(time * 1e9)));
    }

    private static Option<Integer> numberColumn(Seq<String> names, Seq<Row> rows, int timeColumn) {
        int usual = timeColumn > 0 ? 0 : areLabels(rows) ? 2 : 1;
        int column = Array.range(0, names.size())
                .filter(other -> other != timeColumn
                        && NUMBER_HEADING.matcher(names.get(other)).find())
                .findLast(other -> rows.exists(row -> numberIn(row.cell(other)) == 1))
                .getOrElse(usual);
        // A column of words, or of nothing, numbers no beats.
        return Option.when(rows.exists(row -> !Double.isNaN(numberIn(row.cell(column)))), column);
    }

    /** Audacity writes a label's start, its end and its text. A number in the bar soon falls behind the time. */
    private static boolean areLabels(Seq<Row> rows) {
        return rows.forAll(row -> decimal(row.cell(1)) >= decimal(row.cell(0)))
                && (rows.forAll(row -> row.cell(1).equals(row.cell(0)))
                        || rows.exists(row ->
                                numberIn(row.cell(1)) % 1 != 0 || row.cell(1).matches(SIX_PLACES)));
    }

    private static Seq<Integer> numbers(Seq<Row> rows, int column) {
        int[] numbers = new int[rows.size()];
        for (int i = 0; i < numbers.length; i++) {
            Row row = rows.get(i);
            double number = numberIn(row.cell(column));
            numbers[i] = (int) number;
            if (row.cell(column).isEmpty()) {
                throw row.fault(0, "has no number in the bar; give one on every line or on none");
            } else if (numbers[i] != number || number < 1) {
                throw row.fault(column, "is not a number in the bar; count 1, 2, 3, with 1 on each downbeat");
            } else if (i > 0 && numbers[i] != 1 && numbers[i] != numbers[i - 1] + 1) {
                throw row.fault(column, "cannot follow beat " + numbers[i - 1] + "; count on, or go back to 1");
            }
        }
        if (!Array.ofAll(numbers).contains(1)) {
            throw rows.head().fault(column, "starts a count that never comes to 1; number each downbeat 1");
        }
        return Array.ofAll(numbers);
    }

    private static boolean isRunningCount(Seq<Integer> numbers) {
        return numbers.size() > LONGEST_BAR && numbers.lastIndexOf(1) == 0;
    }

    private static double numberIn(String cell) {
        Matcher barAndBeat = BAR_AND_BEAT.matcher(cell);
        return decimal(barAndBeat.matches() ? barAndBeat.group(1) : cell);
    }

    private static double decimal(String cell) {
        return DECIMAL.matcher(cell).matches() ? Double.parseDouble(cell.replace(',', '.')) : Double.NaN;
    }
}
