package dev.downbeat.music.internal.chartfiles;

import dev.downbeat.clock.BeatMap;
import dev.downbeat.music.internal.chartfiles.RawChart.Stroke;
import dev.downbeat.streams.internal.Skips;
import dev.downbeat.streams.internal.UserText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One difficulty of osu!mania. Its notes are timed in milliseconds, so its tempos only draw the grid. */
final class OsuReader {
    private static final Pattern SIGNATURE = Pattern.compile("(?i)[^\\w\\[#]*+osu file format v(\\d{0,4})");
    private static final Pattern NOTES = Pattern.compile("(?im)^\\h*+\\[HitObjects]");
    private static final List<String> MODES = List.of("osu!standard", "osu!taiko", "osu!catch");
    private static final Pattern BOUNDLESS = Pattern.compile("(?i)\\s*+[-+]?+(NaN|Infinity|∞)\\s*+");
    private static final Set<String> SETTINGS =
            Set.of("audiofilename", "mode", "title", "artist", "version", "circlesize", "slidermultiplier");
    private static final int PLAYFIELD_WIDTH = 512;
    private static final int TAP = 1;
    private static final int SLIDER = 2;
    private static final int SPINNER = 8;
    private static final int HOLD = 128;

    private final Map<String, String> settings = new HashMap<>();
    private final TreeMap<Double, Pulse> pulses = new TreeMap<>();
    private final List<Stroke> strokes = new ArrayList<>();
    private final OsuSliders sliders = new OsuSliders();
    private final String text;
    private final String where;
    private final Skips skips;
    private final double shiftMillis;

    /** What a tempo row sets. Each starts a new bar. */
    private record Pulse(double seconds, int inBar) {}

    private interface LineReader {
        void read(int number, String line);
    }

    /** As in the game, a file whose first line gives no version is of the newest. */
    private OsuReader(String text, String where, Skips skips) {
        this.text = text;
        this.where = where;
        this.skips = skips;
        Matcher signature = SIGNATURE.matcher(text);
        shiftMillis = signature.lookingAt() && signature.group(1).matches("0*[0-4]") ? 24 : 0;
        eachLine("general|metadata|difficulty", (number, line) -> {
            String[] pair = line.split(":", 2);
            String name = pair[0].strip().toLowerCase(Locale.ROOT);
            if (pair.length == 2 && SETTINGS.contains(name)) {
                settings.put(name, pair[1].strip());
            }
        });
    }

    static boolean reads(String text) {
        return SIGNATURE.matcher(text).lookingAt() || NOTES.matcher(text).find();
    }

    /** {@code where} follows a line's number, to say which file of an archive it is in. */
    static void read(String text, String where, Difficulties found) {
        OsuReader reader = new OsuReader(text, where, found.skips);
        found.add(reader.setting("version", ""), "", reader::chart);
    }

    private RawChart chart() {
        if (!reads(text)) {
            throw new IllegalArgumentException("the text" + where + " is not a chart");
        }
        requireMania();
        int lanes = skips.read("CircleSize" + where, () ->
                        (int) Math.rint(Numerals.read(setting("circlesize", ""), "a number of lanes, so there are 5")))
                .orElse(5);
        readSection("timingpoints", this::readTimingPoint);
        if (pulses.isEmpty()) {
            skips.add("[TimingPoints]" + where, "it has no tempo, so the beats are at 60 bpm, as in osu!");
            pulses.put(0.0, new Pulse(1, 4));
        }
        readSection("hitobjects", fields -> readNote(fields, lanes));
        return new RawChart(setting("title", ""), "", setting("audiofilename", ""), lanes, beats(), strokes)
                .billed(setting("artist", ""), 0);
    }

    private void readSection(String section, Consumer<String[]> reader) {
        eachLine(section, (number, line) -> {
            if (strokes.size() <= RawChart.MOST_NOTES) {
                skips.attempt("line " + number + where, () -> reader.accept(line.split(",", 12)));
            }
        });
    }

    private void requireMania() {
        String mode = setting("mode", "0");
        if (!mode.equals("3")) {
            String name = mode.matches("[012]") ? MODES.get(Integer.parseInt(mode)) : "mode " + UserText.quoted(mode);
            throw new IllegalArgumentException("it is for " + name + "; only osu!mania, Mode 3, can be read");
        }
    }

    /** Maps that play tricks with the scrolling have rows with no real time or length, which the game drops. */
    private void readTimingPoint(String[] fields) {
        if (fields.length < 2) {
            throw new IllegalArgumentException("a timing point needs a time and a beat's length, parted by a comma");
        }
        boolean setsTempo = fields.length <= 6 || fields[6].strip().startsWith("1");
        if (BOUNDLESS.matcher(fields[0]).matches()
                || BOUNDLESS.matcher(fields[1]).matches()
                || Math.abs(Numerals.read(fields[0], "a time in milliseconds")) > Integer.MAX_VALUE) {
            if (setsTempo) {
                throw new IllegalArgumentException("its tempo has no real time or length");
            }
            return;
        }
        double start = seconds(fields[0]);
        double millis = Numerals.read(fields[1], "a beat's length in milliseconds");
        if (millis < 0 || !setsTempo) {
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
        return fields.length > 5 && !fields[5].isEmpty() ? seconds(fields[5].split(":", 2)[0]) : start;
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

    private void eachLine(String sections, LineReader reader) {
        boolean wanted = false;
        boolean hasComments = true;
        int number = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            number++;
            String written = lines.next();
            String line = (hasComments && written.contains("//")
                            ? written.substring(0, written.indexOf("//"))
                            : written)
                    .strip();
            if (line.startsWith("[") && line.endsWith("]")) {
                wanted = line.toLowerCase(Locale.ROOT).matches(".(" + sections + ").");
                hasComments = !line.equalsIgnoreCase("[metadata]");
            } else if (wanted && !line.isEmpty()) {
                reader.read(number, line);
            }
        }
    }
}
