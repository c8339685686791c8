package dev.downbeat.music.internal.chartfiles;

import dev.downbeat.clock.BeatMap;
import java.util.List;

/**
 * A chart as its source has it, timed in seconds of the audio.
 *
 * @param audio the name of the song's file, or empty
 */
public record RawChart(
        String title,
        String difficulty,
        String audio,
        int lanes,
        BeatMap beats,
        List<Stroke> strokes,
        WrittenTempo written,
        Billing billing) {
    public static final int MOST_LANES = 18;
    public static final int MOST_NOTES = 100_000;
    public static final double LONGEST_SECONDS = 3600;

    /** What only a list of songs needs. */
    public record Billing(String artist, int level) {
        static final Billing NONE = new Billing("", 0);
    }

    /** A note. One from a format that has no pitch or velocity is middle C at full strength. */
    public record Stroke(double start, double end, int lane, int pitch, int velocity) {
        public Stroke {
            if (!(Math.abs(start) <= LONGEST_SECONDS && end <= LONGEST_SECONDS)) {
                throw new IllegalArgumentException("it has a note over an hour from the start, which is the limit");
            }
        }

        public Stroke(double start, double end, int lane) {
            this(start, end, lane, 60, 127);
        }
    }

    public RawChart {
        if (lanes < 1 || lanes > MOST_LANES) {
            throw new IllegalArgumentException("it has " + lanes + " lanes; a chart has 1 to " + MOST_LANES);
        }
        if (strokes.size() > MOST_NOTES) {
            throw new IllegalArgumentException("it has a chart of over 100,000 notes, which is the limit");
        }
    }

    public RawChart(String title, String difficulty, String audio, int lanes, BeatMap beats, List<Stroke> strokes) {
        this(title, difficulty, audio, lanes, beats, strokes, WrittenTempo.NONE);
    }

    RawChart(
            String title,
            String difficulty,
            String audio,
            int lanes,
            BeatMap beats,
            List<Stroke> strokes,
            WrittenTempo written) {
        this(title, difficulty, audio, lanes, beats, strokes, written, Billing.NONE);
    }

    RawChart billed(String artist, int level) {
        return new RawChart(title, difficulty, audio, lanes, beats, strokes, written, new Billing(artist, level));
    }

    RawChart named(String name) {
        return new RawChart(title, name, audio, lanes, beats, strokes, written, billing);
    }

    static double endOf(List<Stroke> strokes) {
        return strokes.stream().mapToDouble(Stroke::end).max().orElse(0);
    }
}
