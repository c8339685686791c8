package dev.downbeat.music.internal.chartfiles;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.downbeat.streams.internal.UserText;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The rows of a StepMania chart, bar by bar, with one character for each lane. */
record StepRows(List<List<String>> bars, int lanes) {
    /** A note's key sound or attack. */
    private static final Pattern ORNAMENT = Pattern.compile("\\[\\d*+]|\\{[^{}:]*+:[^{}]*+}");

    /** Pump It Up's packs write some notes as {@code {kind|look|fake|shift}}. */
    private static final Pattern CELL = Pattern.compile("\\{(\\w)\\|\\w\\|([01])\\|[^{}|\\s]*+}");

    static StepRows of(String notes) {
        // To StepMania, two commas with nothing at all between them are one.
        List<List<String>> bars = Arrays.stream(
                        ORNAMENT.matcher(notes).replaceAll("").split(",", -1))
                .filter(bar -> !bar.isEmpty())
                .map(StepRows::rowsOf)
                .toList();
        List<String> rows = bars.stream().flatMap(List::stream).toList();
        // StepMania puts up with the odd row that is too short or too long, so no one row can say how wide all are.
        int lanes = rows.stream().collect(groupingBy(String::length, TreeMap::new, counting())).entrySet().stream()
                .reduce((narrower, wider) -> narrower.getValue() > wider.getValue() ? narrower : wider)
                .map(Map.Entry::getKey)
                .orElse(4);
        String last = rows.isEmpty() ? "" : rows.get(rows.size() - 1);
        if (!rows.isEmpty() && last.length() < lanes) {
            throw new IllegalArgumentException(
                    "its last row, " + UserText.quoted(last) + ", is not " + lanes + " lanes wide; is it cut short?");
        }
        return new StepRows(bars, lanes);
    }

    private static List<String> rowsOf(String bar) {
        return CELL.matcher(bar.replaceAll("\\h", ""))
                .replaceAll(cell -> cell.group(2).equals("1") ? "F" : cell.group(1))
                .lines()
                .filter(row -> !row.isEmpty())
                .toList();
    }
}
