package dev.downbeat.music.internal.chartfiles;

import dev.downbeat.streams.internal.Skips;
import dev.downbeat.streams.internal.UserText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The charts of a .sm or .ssc file. Tags before the first chart are the song's, and a .ssc chart may have its own. */
final class StepManiaReader {
    private static final Pattern SIGNATURE = Pattern.compile("(?i)#(TITLE|VERSION|BPMS|OFFSET|MUSIC|NOTES)\\h*+:");
    private static final Pattern COMMENT = Pattern.compile("//[^\\r\\n]*+");

    /** A value runs to its semicolon or, where that was forgotten, to the next line that starts a tag. */
    private static final Pattern TAG =
            Pattern.compile("#(\\w++)\\h*+:((?:[^;\\\\\\r\\n]++|\\\\.?+|[\\r\\n]\\s*+(?!#))*+)");

    private static final List<String> FIELDS =
            List.of("STEPSTYPE", "CREDIT", "DIFFICULTY", "METER", "RADARVALUES", "NOTES");
    private static final Set<String> TIMING = Set.of("BPMS", "STOPS", "FREEZES", "DELAYS", "WARPS", "FAKES");

    private final Map<String, String> song;
    private final Map<String, String> chart;
    private final boolean isSsc;
    private final Skips skips;

    private StepManiaReader(Map<String, String> song, Map<String, String> chart, boolean isSsc, Skips skips) {
        this.isSsc = isSsc;
        this.skips = skips;
        this.song = song;
        this.chart = chart;
    }

    static boolean reads(String text) {
        return SIGNATURE.matcher(text).find();
    }

    static void read(String text, Difficulties found) {
        Map<String, String> song = new HashMap<>();
        List<Map<String, String>> charts = new ArrayList<>();
        Map<String, String> open = null;
        for (Matcher tag = TAG.matcher(COMMENT.matcher(text).replaceAll("")); tag.find(); ) {
            String name = tag.group(1).toUpperCase(Locale.ROOT);
            String value = tag.group(2).replaceAll("\\\\(.)", "$1").strip();
            boolean isNotes = name.matches("NOTES2?");
            if (name.equals("NOTEDATA")) {
                open = new HashMap<>();
                charts.add(open);
            } else if (open != null) {
                open.put(isNotes ? "NOTES" : name, isNotes ? tag.group(2) : value);
            } else if (isNotes && !value.isEmpty()) {
                charts.add(fieldsOf(tag.group(2)));
            } else {
                song.put(name, value);
            }
        }
        for (Map<String, String> chart : charts) {
            StepManiaReader reader = new StepManiaReader(song, chart, open != null, found.skips);
            found.add(reader.difficulty(), reader.tag("STEPSTYPE"), reader::chart);
        }
    }

    /** A .sm chart is one tag: its type, author, difficulty, rating, groove radar and notes. */
    private static Map<String, String> fieldsOf(String value) {
        String[] fields = value.split("(?<!\\\\):", 6);
        Map<String, String> chart = new HashMap<>();
        for (int i = 0; i < fields.length; i++) {
            chart.put(FIELDS.get(i), fields[i].strip());
        }
        return chart;
    }

    private String difficulty() {
        return chart.getOrDefault("DIFFICULTY", "");
    }

    /** A chart with tempos of its own takes none of the song's stops either. */
    private String tag(String name) {
        boolean ownTiming =
                TIMING.contains(name) && !chart.getOrDefault("BPMS", "").isEmpty();
        String own = chart.getOrDefault(name, "");
        return ownTiming || !own.isEmpty() ? own : song.getOrDefault(name, "");
    }

    private RawChart chart() {
        String notes = chart.getOrDefault("NOTES", "");
        if (!chart.containsKey("NOTES")) {
            throw new IllegalArgumentException(
                    isSsc ? "it has no #NOTES" : "its #NOTES has " + chart.size() + " of its 6 fields");
        } else if (notes.contains("&") || tag("STEPSTYPE").startsWith("lights")) {
            throw new IllegalArgumentException(
                    "charts for two players on one set of lanes, or for lights, cannot be read");
        }
        StepTiming timing = new StepTiming(this::tag, isSsc, skips);
        StepRows written = StepRows.of(notes);
        String label = UserText.quoted((tag("STEPSTYPE") + " " + difficulty()).strip());
        if (written.endsMidRow()) {
            skips.add(
                    "the end of " + label, "its last row is not " + written.lanes() + " lanes wide; is it cut short?");
        }
        Steps steps = new Steps(
                timing,
                written.lanes(),
                (bar, why) -> skips.add("a note in measure " + (bar + 1) + " of " + label, why));
        for (int bar = 0; bar < written.bars().size(); bar++) {
            List<String> rows = written.bars().get(bar);
            for (int row = 0; row < rows.size(); row++) {
                // One division, so that the beat is exactly that of a stop on the same row.
                steps.read(rows.get(row), 4.0 * ((double) bar * rows.size() + row) / rows.size(), bar);
            }
        }
        return new RawChart(
                        tag("TITLE"),
                        difficulty(),
                        tag("MUSIC"),
                        written.lanes(),
                        timing.beats(steps.lastBeat),
                        steps.finish())
                .billed(tag("ARTIST"), tag("METER").matches("\\d{1,4}") ? Integer.parseInt(tag("METER")) : 0);
    }
}
