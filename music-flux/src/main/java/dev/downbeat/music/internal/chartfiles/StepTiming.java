package dev.downbeat.music.internal.chartfiles;

import dev.downbeat.clock.BeatMap;
import dev.downbeat.streams.internal.UserText;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/**
 * When each beat of a StepMania chart sounds. On one beat a delay comes first, then the note, then a stop. A warp takes
 * no time, and a negative tempo or stop is an older way to write one: what lies in either is never played.
 */
final class StepTiming {
    private static final int ROWS_A_BEAT = 48;
    private static final int MOST_BEATS = 100_000;
    private static final double ROUNDING = 1e-7;

    private final NavigableMap<Double, Double> warps;
    private final NavigableMap<Double, Double> fakes;
    private final NavigableMap<Double, Stretch> stretches = new TreeMap<>();

    /**
     * From one change to the next.
     *
     * @param reached the latest time of any earlier beat
     */
    private record Stretch(double sounds, double leaves, double secondsABeat, double reached, boolean pauses) {}

    /** {@code tags} gives a tag's value, or an empty one. */
    StepTiming(UnaryOperator<String> tags) {
        NavigableMap<Double, Double> bpms = list("BPMS", tags);
        bpms.values().removeIf(bpm -> bpm == 0);
        if (bpms.isEmpty()) {
            throw new IllegalArgumentException("it has no tempo, such as #BPMS:0=120;");
        }
        NavigableMap<Double, Double> stops = list(tags.apply("STOPS").isEmpty() ? "FREEZES" : "STOPS", tags);
        NavigableMap<Double, Double> delays = list("DELAYS", tags);
        NavigableMap<Double, Double> warped = list("WARPS", tags);
        // Before version 0.7, a warp gave the beat that it ends on.
        if (tags.apply("VERSION").matches("0\\.[0-6]\\d*")) {
            warped.replaceAll((from, to) -> to > from ? to - from : to);
        }
        warps = spans(warped);
        fakes = spans(list("FAKES", tags));

        TreeSet<Double> changes = new TreeSet<>(bpms.keySet());
        changes.add(0.0);
        changes.addAll(stops.keySet());
        changes.addAll(delays.keySet());
        changes.addAll(warps.keySet());
        changes.addAll(warps.values());
        double offset =
                tags.apply("OFFSET").isEmpty() ? 0 : Numerals.read(tags.apply("OFFSET"), "an #OFFSET in seconds");
        double start = stops.headMap(0.0).values().stream().reduce(-offset, Double::sum);
        double reached = start;
        for (double beat : changes.tailSet(0.0)) {
            double sounds = (stretches.isEmpty() ? start : secondsAt(beat)) + delays.getOrDefault(beat, 0.0);
            double leaves = sounds + stops.getOrDefault(beat, 0.0);
            Map.Entry<Double, Double> bpm = bpms.floorEntry(beat);
            double pace = covers(warps, beat) ? 0 : 60 / (bpm == null ? bpms.firstEntry() : bpm).getValue();
            boolean pauses = stops.getOrDefault(beat, 0.0) > 0 || delays.getOrDefault(beat, 0.0) > 0;
            stretches.put(beat, new Stretch(sounds, leaves, pace, reached, pauses));
            reached = Math.max(reached, Math.max(sounds, leaves));
        }
    }

    double secondsAt(double beat) {
        Map.Entry<Double, Stretch> from = stretches.floorEntry(beat);
        Stretch stretch = from.getValue();
        return beat == from.getKey() ? stretch.sounds : stretch.leaves + (beat - from.getKey()) * stretch.secondsABeat;
    }

    /** Whether a note on this beat is for the player to hit. */
    boolean isPlayed(double beat) {
        return !covers(fakes, beat) && !isSkipped(beat);
    }

    /** The beats up to a bar or two after the last. */
    BeatMap beats(double lastBeat) {
        BeatList beats = new BeatList();
        for (int beat = 0; beat <= Math.min(MOST_BEATS, lastBeat + 8); beat++) {
            if (!isSkipped(beat)) {
                beats.add(secondsAt(beat), beat % 4 == 0);
            }
        }
        return beats.map();
    }

    private boolean isSkipped(double beat) {
        Map.Entry<Double, Stretch> from = stretches.floorEntry(beat);
        Stretch stretch = from.getValue();
        boolean onChange = beat == from.getKey();
        double reached =
                onChange ? stretch.reached : Math.max(stretch.reached, Math.max(stretch.sounds, stretch.leaves));
        boolean warped = (covers(warps, beat) || stretch.secondsABeat < 0) && !(onChange && stretch.pauses);
        return warped || secondsAt(beat) < reached - ROUNDING;
    }

    private static boolean covers(NavigableMap<Double, Double> spans, double beat) {
        Map.Entry<Double, Double> span = spans.floorEntry(beat);
        return span != null && beat < span.getValue();
    }

    /** Turns starts and lengths into starts and ends, joining those that overlap. */
    private static NavigableMap<Double, Double> spans(NavigableMap<Double, Double> lengths) {
        NavigableMap<Double, Double> spans = new TreeMap<>();
        lengths.forEach((start, length) -> spans.merge(
                covers(spans, start) ? spans.lastKey() : start, onRow(start + Math.max(0, length)), Math::max));
        return spans;
    }

    private static NavigableMap<Double, Double> list(String tag, UnaryOperator<String> tags) {
        NavigableMap<Double, Double> values = new TreeMap<>();
        String role = "a number, in #" + tag;
        for (String item : tags.apply(tag).split(",", -1)) {
            String[] pair = item.split("=", -1);
            if (pair.length == 2) {
                values.put(onRow(Numerals.read(pair[0], role)), Numerals.read(pair[1], role));
            } else if (!item.isBlank()) {
                throw new IllegalArgumentException(UserText.quoted(item.strip()) + " is not BEAT=VALUE, in #" + tag);
            }
        }
        return values;
    }

    /** Files write a third of a beat as 0.333, and mean the row that a note can be on. */
    private static double onRow(double beat) {
        return Math.round(beat * ROWS_A_BEAT) / (double) ROWS_A_BEAT;
    }
}
