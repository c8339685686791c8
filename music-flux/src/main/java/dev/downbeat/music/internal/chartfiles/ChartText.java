package dev.downbeat.music.internal.chartfiles;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.downbeat.clock.BeatMap;
import dev.downbeat.music.internal.chartfiles.RawChart.Stroke;
import dev.downbeat.streams.internal.UserText;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.time.Duration;

/**
 * A chart as one line, for a replay to hold. Its words are {@code chart-1}; the title, difficulty and song, encoded as
 * in a URL; the lanes; the beats, each {@code nanoseconds:number}; the notes, each {@code
 * microseconds:length:lane:pitch:velocity}; and a MIDI file's tempos, each {@code tick:ticksABeat:microseconds}, and
 * metres, each {@code bar:sixtyFourths}. The items of a list are parted by commas.
 */
public final class ChartText {
    private static final String VERSION = "chart-1";

    private ChartText() {}

    public static String write(RawChart raw) {
        return String.join(
                " ",
                VERSION,
                URLEncoder.encode(raw.title(), UTF_8),
                URLEncoder.encode(raw.difficulty(), UTF_8),
                URLEncoder.encode(raw.audio(), UTF_8),
                Integer.toString(raw.lanes()),
                raw.beats()
                        .times()
                        .zipWith(raw.beats().numbers(), (time, number) -> time.toNanos() + ":" + number)
                        .mkString(","),
                Array.ofAll(raw.strokes()).map(ChartText::write).mkString(","),
                raw.written()
                        .changes()
                        .map(it -> it.tick() + ":" + it.ticksABeat() + ":" + it.micros())
                        .mkString(","),
                raw.written()
                        .metres()
                        .map(it -> it.bar() + ":" + it.sixtyFourths())
                        .mkString(","));
    }

    public static RawChart read(String text) {
        String[] words = text.split(" ", -1);
        if (words.length != 9 || !words[0].equals(VERSION)) {
            throw new IllegalArgumentException(UserText.quoted(text) + " is not a chart that this Downbeat can read");
        }
        int lanes = (int) within(words[4], 1, RawChart.MOST_LANES);
        Seq<String[]> beats = items(words[5], 2);
        return new RawChart(
                decoded(words[1]),
                decoded(words[2]),
                decoded(words[3]),
                lanes,
                BeatMap.of(beats.map(beat -> Duration.ofNanos(within(beat[0], 0, 1L << 50))), beats.map(beat ->
                        (int) within(beat[1], 1, RawChart.MOST_NOTES))),
                items(words[6], 5).map(note -> read(note, lanes)).toJavaList(),
                new WrittenTempo(
                        items(words[7], 3)
                                .map(it -> new WrittenTempo.Change(
                                        within(it[0], 0, 1L << 40),
                                        within(it[1], 1, 1 << 16),
                                        within(it[2], 1, 1 << 24))),
                        items(words[8], 2)
                                .map(it -> new WrittenTempo.Metre(
                                        within(it[0], 0, RawChart.MOST_NOTES), within(it[1], 1, 1 << 16)))));
    }

    private static String write(Stroke stroke) {
        long start = Math.round(stroke.start() * 1e6);
        return start + ":" + (Math.round(stroke.end() * 1e6) - start) + ":" + stroke.lane() + ":" + stroke.pitch() + ":"
                + stroke.velocity();
    }

    private static Stroke read(String[] note, int lanes) {
        long start = within(note[0], -1L << 40, 1L << 40);
        return new Stroke(
                (double) start / 1e6,
                (double) (start + within(note[1], 0, 1L << 40)) / 1e6,
                (int) within(note[2], 0, lanes - 1),
                (int) within(note[3], 0, 127),
                (int) within(note[4], 1, 127));
    }

    private static Seq<String[]> items(String list, int fields) {
        Seq<String[]> items =
                Array.of(list.split(",", -1)).filter(item -> !item.isEmpty()).map(item -> item.split(":", -1));
        if (items.exists(item -> item.length != fields)) {
            throw new IllegalArgumentException("a chart's text has an item without its " + fields + " numbers");
        }
        return items;
    }

    private static long within(String text, long least, long most) {
        double value = Numerals.read(text, "a number, in a chart's text");
        if (value < (double) least || value > (double) most) {
            throw new IllegalArgumentException(UserText.quoted(text) + " is out of range, in a chart's text");
        }
        return (long) value;
    }

    private static String decoded(String word) {
        try {
            return URLDecoder.decode(word, UTF_8);
        } catch (IllegalArgumentException bad) {
            throw new IllegalArgumentException(UserText.quoted(word) + " is not a name, in a chart's text", bad);
        }
    }
}
