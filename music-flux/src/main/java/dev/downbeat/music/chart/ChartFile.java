package dev.downbeat.music.chart;

import dev.downbeat.music.audio.Audio;
import dev.downbeat.music.internal.Checks;
import dev.downbeat.music.internal.chartfiles.ChartReader;
import dev.downbeat.music.internal.chartfiles.ChartSource;
import dev.downbeat.music.internal.chartfiles.Difficulties;
import dev.downbeat.music.internal.chartfiles.SongLocator;
import dev.downbeat.streams.internal.Resources;
import dev.downbeat.streams.internal.UserText;
import io.vavr.collection.Array;
import io.vavr.collection.HashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.file.Path;

/**
 * The charts in one file of osu!mania ({@code .osu}, {@code .osz}), StepMania ({@code .sm}, {@code .ssc}) or MIDI: its
 * difficulties, or its parts. It is immutable. As in those games, an entry, a line or a chart that cannot be used is
 * {@linkplain #skipped skipped}, and the rest is kept.
 *
 * <p>Times are the format's own, to a microsecond. Text is UTF-8, or UTF-16 with a byte-order mark.
 *
 * <ul>
 *   <li>In osu!mania, sliders and spinners are holds, and a file from before version 5 has its extra 24 ms.
 *   <li>In StepMania, rolls are holds and lifts are taps. The offset, tempos, stops, delays, warps and a chart's own
 *       timing are followed, as are Pump It Up's notes in braces. In an {@code .sm}, negative tempos and stops, and
 *       tempos over 9,999,999, are warps, and a place may be in rows, as in {@code 192r}. A short row is filled with
 *       blanks, and a long one is cut. Notes inside a warp and holds with no end are left out. A chart with no tempo is
 *       at 60 bpm.
 *   <li>In MIDI, a chart is named by its track. A part of up to eight pitches has a lane for each; with more, the
 *       pitches go round four lanes. Type 2 and SMPTE time are refused.
 * </ul>
 *
 * <p>A second chart with one name gets its type in front, as in {@code dance-double Hard}. Beats under 0.06 s apart are
 * thinned, and waits of over 6 s are divided. An {@code .osz} may unzip to 500 MB and 10,000 files. A StepMania chart
 * may have 25,000 measures, and 50,000 entries in a tag.
 */
public final class ChartFile {
    private final String name;
    private final Seq<Chart> charts;
    private final boolean isForGuitars;
    private final Map<String, String> reasons;
    private final Seq<String> skipped;

    private ChartFile(ChartSource source) throws IOException {
        name = source.name();
        Difficulties found = ChartReader.read(source);
        isForGuitars = found.isForGuitars();
        reasons = HashMap.ofAll(found.reasons);
        charts = Array.ofAll(found.charts).map(Chart::new);
        skipped = found.skips.report();
    }

    /**
     * Reads a file, whose format is told from its contents.
     *
     * @throws IllegalArgumentException with a one-line message if it is missing, damaged, past a limit, or holds no
     *     chart of a kind that can be read
     * @throws IOException if it cannot be read
     */
    public static ChartFile read(Path file) throws IOException {
        return new ChartFile(new ChartSource.OnDisk(Checks.file(file)));
    }

    /**
     * As {@link #read}, from a resource beside a class, or from the root of its jar if the name starts with {@code /}.
     * It throws nothing checked, so it can set a constant.
     */
    public static ChartFile resource(Class<?> beside, String name) {
        return Resources.unchecked(name, () -> new ChartFile(new ChartSource.Packed(beside, name)));
    }

    /** Tells whether a file is named as a chart is, and not as a song or a picture. */
    public static boolean isChart(Path file) {
        return ChartReader.isChart(file.toString());
    }

    /**
     * Reads the song of one of a file's charts, from inside the file or beside it. If no file has the name that the
     * chart gives, in any case, the only song in its folder is taken.
     *
     * <p>An MP3 starts where the chart's own game starts it, which is up to 51 ms before {@link Audio#read} does. Only so
     * do the notes fall on their sounds.
     *
     * <p>At 44.1 kHz, StepMania plays 51 ms more of a file with an {@code Info} frame, and 25 ms more of any other, by
     * its {@code RageSoundReader_MP3.cpp}. osu! plays 25 ms more only of a file that does not state its encoder's
     * delay. Its decoder is closed, so that rule is from the comments on {@code BASS_CONFIG_MP3_OLDGAPS} in its source,
     * and from others' measurements. As in both games, an MP3 that is cut short plays as far as it goes.
     *
     * @throws IllegalArgumentException if there is none, or as {@link Audio#read} does
     */
    public static Audio song(Path file, Chart chart) throws IOException {
        return SongLocator.read(new ChartSource.OnDisk(file), chart.audio());
    }

    /** As {@link #song(Path, Chart)}, for a chart that is a {@link #resource}. A song beside it must have just its name. */
    public static Audio song(Class<?> beside, String name, Chart chart) {
        return Resources.unchecked(
                "the song of " + name, () -> SongLocator.read(new ChartSource.Packed(beside, name), chart.audio()));
    }

    /** Returns the file that {@link #song(Path, Chart)} would read, without reading it: for an {@code .osz}, that file itself. */
    public static Path songFile(Path file, Chart chart) throws IOException {
        return SongLocator.find(file, chart.audio());
    }

    /**
     * Returns the charts that have notes, in the file's order: at least one, and each with a name of its own.
     *
     * @throws IllegalArgumentException for a guitar game's MIDI file, whose parts are given only {@link #chart by name}
     */
    public Seq<Chart> charts() {
        if (isForGuitars) {
            throw new IllegalArgumentException(name
                    + ": it is a chart for Guitar Hero, Rock Band or Frets on Fire, whose"
                    + " difficulties cannot be read; to play a part as plain MIDI, ask for it by name: " + names());
        }
        return charts;
    }

    /** Returns a line for each part that could not be used, with the reason. Reading also prints them, once. */
    public Seq<String> skipped() {
        return skipped;
    }

    /**
     * Returns the chart of a {@link Chart#difficulty difficulty}, in any case.
     *
     * @throws IllegalArgumentException if there is none, with why it was skipped, or a list of those that there are
     */
    public Chart chart(String difficulty) {
        Option<String> reason = reasons.find(skip -> skip._1.equalsIgnoreCase(difficulty.strip()))
                .map(skip -> ": " + skip._2);
        return charts.find(chart -> chart.difficulty().equalsIgnoreCase(difficulty.strip()))
                .getOrElseThrow(() -> new IllegalArgumentException(name
                        + reason.getOrElse(" has no difficulty " + UserText.quoted(difficulty))
                        + "; try " + names()));
    }

    private String names() {
        return charts.map(Chart::difficulty).mkString(", ");
    }
}
