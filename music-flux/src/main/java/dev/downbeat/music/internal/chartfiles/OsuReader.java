package dev.downbeat.music.internal.chartfiles;

import dev.downbeat.clock.BeatMap;
import dev.downbeat.music.internal.chartfiles.RawChart.Stroke;
import dev.downbeat.streams.internal.UserText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One difficulty of osu!mania. Its notes are timed in milliseconds, so its tempos only draw the grid. */
final class OsuReader {
    private static final Pattern SIGNATURE = Pattern.compile("(?i)\\s*+osu file format v(\\d{1,4})");
    private static final List<String> MODES = List.of("osu!standard", "osu!taiko", "osu!catch");
    private static final Pattern BOUNDLESS = Pattern.compile("(?i)\\s*+[-+]?+(NaN|Infinity|∞)\\s*+");
    private static final int PLAYFIELD_WIDTH = 512;
    private static final int TAP = 1;
    private static final int SLIDER = 2;
    private static final int SPINNER = 8;
    private static final int HOLD = 128;

    private final Map<String, String> settings = new HashMap<>();
    private final TreeMap<Double, Pulse> pulses = new TreeMap<>();
    private final List<Stroke> strokes = new ArrayList<>();
    private final OsuSliders sliders = new OsuSliders();
    private final double shiftMillis;

    /** What a tempo row sets. Each starts a new bar. */
    private record Pulse(double seconds, int inBar) {}

    private record Row(int number, String section, String text) {}

    private OsuReader(int version) {
        shiftMillis = version < 5 ? 24 : 0;
    }

    static boolean reads(String text) {
        return SIGNATURE.matcher(text).lookingAt();
    }

    static RawChart read(String text) {
        Matcher signature = SIGNATURE.matcher(text);
        if (!signature.lookingAt()) {
            throw new IllegalArgumentException("it does not start with \"osu file format v14\" or the like");
        }
        return new OsuReader(Integer.parseInt(signature.group(1))).chartOf(rows(text));
    }

    private RawChart chartOf(List<Row> rows) {
        for (Row row : rows) {
            String[] pair = row.text.split(":", 2);
            if (pair.length == 2 && row.section.matches("\\[(general|metadata|difficulty)]")) {
                settings.put(pair[0].strip().toLowerCase(Locale.ROOT), pair[1].strip());
            }
        }
        requireMania();
        int lanes = (int) Math.rint(Numerals.read(setting("circlesize", ""), "a number of lanes, in CircleSize"));
        readSection(rows, "[timingpoints]", this::readTimingPoint);
        if (pulses.isEmpty()) {
            throw new IllegalArgumentException("it has no tempo under [TimingPoints]");
        }
        readSection(rows, "[hitobjects]", fields -> readNote(fields, lanes));
        return new RawChart(
                setting("title", ""),
                setting("version", "Normal"),
                setting("audiofilename", ""),
                lanes,
                beats(),
                strokes);
    }

    private static void readSection(List<Row> rows, String section, Consumer<String[]> reader) {
        for (Row row : rows) {
            try {
                if (row.section.equals(section)) {
                    reader.accept(row.text.split(",", -1));
                }
            } catch (IllegalArgumentException bad) {
                throw new IllegalArgumentException("line " + row.number + ": " + bad.getMessage(), bad);
            }
        }
    }

    private void requireMania() {
        String mode = setting("mode", "0");
        if (!mode.equals("3")) {
            String name = mode.matches("[012]") ? MODES.get(Integer.parseInt(mode)) : "mode " + UserText.quoted(mode);
            throw new Difficulties.Unsupported("it is for " + name + "; only osu!mania, Mode 3, can be read");
        }
    }

    /** Maps that play tricks with the scrolling have rows with no real time or length, which the game drops. */
    private void readTimingPoint(String[] fields) {
        if (fields.length < 2) {
            throw new IllegalArgumentException("a timing point needs a time and a beat's length, parted by a comma");
        }
        if (BOUNDLESS.matcher(fields[0]).matches()
                || BOUNDLESS.matcher(fields[1]).matches()
                || Math.abs(Numerals.read(fields[0], "a time in milliseconds")) > Integer.MAX_VALUE) {
            return;
        }
        double start = seconds(fields[0]);
        double millis = Numerals.read(fields[1], "a beat's length in milliseconds");
        if (millis < 0 || (fields.length > 6 && !fields[6].strip().startsWith("1"))) {
            sliders.change(start, millis);
        } else if (millis > 0) {
            int inBar = fields.length > 2 ? (int) Numerals.read(fields[2], "a number of beats in a bar") : 0;
            // The game itself keeps a beat within these bounds.
            double seconds = Math.max(6, Math.min(60_000, millis)) / 1000;
            pulses.put(start, new Pulse(seconds, inBar > 0 ? inBar : 4));
            sliders.reset(start);
        }
    }

    private void readNote(String[] fields, int lanes) {
        if (fields.length < 5) {
            throw new IllegalArgumentException("a note needs x, y, time, type and sound, parted by commas");
        }
        int lane = (int) Math.floor(Numerals.read(fields[0], "a place across") * lanes / PLAYFIELD_WIDTH);
        double start = seconds(fields[2]);
        int type = (int) Numerals.read(fields[3], "a type of note");
        double end = (type & TAP) != 0 ? start : endOf(start, type, fields);
        strokes.add(new Stroke(start, Math.max(start, end), Math.max(0, Math.min(lanes - 1, lane))));
    }

    private double endOf(double start, int type, String[] fields) {
        if ((type & SLIDER) != 0) {
            Map.Entry<Double, Pulse> pulse = pulses.floorEntry(start);
            return start
                    + sliders.beats(start, fields, setting("slidermultiplier", "1.4"))
                            * (pulse == null ? pulses.firstEntry() : pulse).getValue().seconds;
        }
        if ((type & (HOLD | SPINNER)) == 0) {
            throw new IllegalArgumentException("type " + type + " cannot be read; only notes and holds can");
        }
        return seconds(fields.length > 5 ? fields[5].split(":", 2)[0] : "");
    }

    private BeatMap beats() {
        BeatList beats = new BeatList();
        double last = Math.max(0, RawChart.endOf(strokes));
        pulses.forEach((start, pulse) -> {
            Double next = pulses.higherKey(start);
            double end =
                    Math.min(next == null ? Double.POSITIVE_INFINITY : next, last + 2 * pulse.inBar * pulse.seconds);
            // The first tempo also reaches back to the start of the audio.
            long atZero = (long) Math.ceil(-start / pulse.seconds);
            long beat = pulses.lowerKey(start) == null ? atZero : Math.max(0, atZero);
            for (; start + (double) beat * pulse.seconds < Math.min(end, RawChart.LONGEST_SECONDS); beat++) {
                beats.add(start + (double) beat * pulse.seconds, beat % pulse.inBar == 0);
            }
        });
        return beats.map();
    }

    private double seconds(String millis) {
        double value = Numerals.read(millis, "a time in milliseconds");
        if (Math.abs(value) > Integer.MAX_VALUE) {
            throw new IllegalArgumentException(UserText.quoted(millis) + " is too far from the start to be a time");
        }
        return (value + shiftMillis) / 1000;
    }

    private String setting(String name, String otherwise) {
        return settings.getOrDefault(name, otherwise);
    }

    private static List<Row> rows(String text) {
        List<Row> rows = new ArrayList<>();
        String section = "";
        int number = 0;
        for (String written : text.lines().toList()) {
            number++;
            String line = (section.equals("[metadata]") ? written : written.split("//", 2)[0]).strip();
            if (line.startsWith("[") && line.endsWith("]")) {
                section = line.toLowerCase(Locale.ROOT);
            } else if (!line.isEmpty()) {
                rows.add(new Row(number, section, line));
            }
        }
        return rows;
    }
}
