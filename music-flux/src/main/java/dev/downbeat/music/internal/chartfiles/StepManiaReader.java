package dev.downbeat.music.internal.chartfiles;

import dev.downbeat.music.internal.chartfiles.RawChart.Stroke;
import dev.downbeat.streams.internal.UserText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The charts of a .sm or .ssc file. Tags before the first chart are the song's, and a .ssc chart may have its own. */
final class StepManiaReader {
    private static final Pattern SIGNATURE = Pattern.compile("(?i)#(TITLE|VERSION|BPMS|OFFSET|MUSIC|NOTES)\\h*+:");
    private static final Pattern COMMENT = Pattern.compile("//[^\\r\\n]*+");

    /** A value runs to its semicolon or, where that was forgotten, to the next line that starts a tag. */
    private static final Pattern TAG =
            Pattern.compile("#(\\w++)\\h*+:((?:[^;\\\\\\r\\n]++|\\\\.?+|[\\r\\n]\\s*+(?!#))*+)");

    private static final Set<String> TIMING = Set.of("BPMS", "STOPS", "FREEZES", "DELAYS", "WARPS", "FAKES");

    private final Map<String, String> song;
    private final Map<String, String> chart;

    private StepManiaReader(Map<String, String> song, Map<String, String> chart) {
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
        for (MatchResult tag :
                TAG.matcher(COMMENT.matcher(text).replaceAll("")).results().toList()) {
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
            StepManiaReader reader = new StepManiaReader(song, chart);
            found.add(reader.difficulty(), reader.tag("STEPSTYPE"), reader::chart);
        }
    }

    /** A .sm chart is one tag: its type, author, difficulty, rating, groove radar and notes. */
    private static Map<String, String> fieldsOf(String value) {
        String[] fields = value.split("(?<!\\\\):", 6);
        if (fields.length < 6) {
            throw new IllegalArgumentException(
                    "a #NOTES tag has " + fields.length + " of its 6 fields; is it cut short?");
        }
        return Map.of("STEPSTYPE", fields[0].strip(), "DIFFICULTY", fields[2].strip(), "NOTES", fields[5].strip());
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
        if (notes.contains("&") || tag("STEPSTYPE").startsWith("lights")) {
            throw new Difficulties.Unsupported("it is a " + UserText.quoted(tag("STEPSTYPE"))
                    + " chart; those for two players on one set of lanes, or for lights, cannot be read");
        }
        StepTiming timing = new StepTiming(this::tag);
        StepRows written = StepRows.of(notes);
        Steps steps = new Steps(timing, written.lanes());
        for (int bar = 0; bar < written.bars().size(); bar++) {
            List<String> rows = written.bars().get(bar);
            for (int row = 0; row < rows.size(); row++) {
                // One division, so that the beat is exactly that of a stop on the same row.
                steps.read(rows.get(row), 4.0 * ((double) bar * rows.size() + row) / rows.size(), bar);
            }
        }
        return new RawChart(
                tag("TITLE"), difficulty(), tag("MUSIC"), written.lanes(), timing.beats(steps.lastBeat), steps.strokes);
    }

    /** Turns rows into notes. A hold is entered as a tap, and lengthened when its tail comes. */
    private static final class Steps {
        final List<Stroke> strokes = new ArrayList<>();

        /** For each lane, how many strokes there were just after the head of its open hold; or 0. */
        private final int[] heads;

        double lastBeat;
        private final StepTiming timing;

        Steps(StepTiming timing, int lanes) {
            this.timing = timing;
            this.heads = new int[lanes];
        }

        void read(String row, double beat, int bar) {
            int width = Math.min(heads.length, row.length());
            for (int lane = 0; lane < width && strokes.size() <= RawChart.MOST_NOTES; lane++) {
                switch (Character.toUpperCase(row.charAt(lane))) {
                    case '1', 'L' -> start(beat, lane, false);
                    case '2', '4' -> start(beat, lane, true);
                    case '3' -> end(beat, lane);
                    case '0', 'M', 'F', 'K', 'A' -> {}
                    default ->
                        throw new Difficulties.Unsupported(
                                "in measure " + (bar + 1) + ", the row " + UserText.quoted(row)
                                        + " has a kind of note that cannot be read; try 0 to 4, M, L, F or K");
                }
            }
        }

        private void start(double beat, int lane, boolean hold) {
            boolean played = timing.isPlayed(beat);
            if (played) {
                strokes.add(new Stroke(timing.secondsAt(beat), timing.secondsAt(beat), lane));
                lastBeat = beat;
            }
            heads[lane] = played && hold ? strokes.size() : 0;
        }

        private void end(double beat, int lane) {
            if (heads[lane] > 0) {
                double start = strokes.get(heads[lane] - 1).start();
                strokes.set(heads[lane] - 1, new Stroke(start, Math.max(start, timing.secondsAt(beat)), lane));
                heads[lane] = 0;
                lastBeat = beat;
            }
        }
    }
}
