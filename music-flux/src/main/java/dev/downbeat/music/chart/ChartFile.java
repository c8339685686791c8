package dev.downbeat.music.chart;

import dev.downbeat.music.audio.Audio;
import dev.downbeat.music.internal.chartfiles.ChartReader;
import dev.downbeat.music.internal.chartfiles.SongLocator;
import dev.downbeat.streams.internal.Resources;
import dev.downbeat.streams.internal.UserText;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The charts in one file of osu!mania ({@code .osu}, {@code .osz}), StepMania ({@code .sm}, {@code .ssc}) or MIDI: its
 * difficulties, or its parts. It is immutable.
 */
public final class ChartFile {
    private final String name;
    private final Seq<Chart> charts;

    private ChartFile(InputStream in, String name) throws IOException {
        this.name = name;
        this.charts = Array.ofAll(ChartReader.read(in, name)).map(Chart::new);
    }

    /**
     * Reads a file, whose format is told from its contents.
     *
     * @throws IllegalArgumentException with a one-line message if it is missing, damaged, past a limit, or holds no
     *     chart of a kind that can be read
     * @throws IOException if it cannot be read
     */
    public static ChartFile read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IllegalArgumentException(file + (Files.exists(file) ? " is not a file" : " does not exist"));
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new ChartFile(in, file.toString());
        }
    }

    /**
     * As {@link #read}, from a resource beside a class, or from the root of its jar if the name starts with {@code /}.
     * It throws nothing checked, so it can set a constant.
     */
    public static ChartFile resource(Class<?> beside, String name) {
        try (InputStream in = Resources.open(beside, name)) {
            return new ChartFile(in, name);
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot read " + name + ": " + failure.getMessage(), failure);
        }
    }

    /** Tells whether a file is named as a chart is, and not as a song or a picture. */
    public static boolean isChart(Path file) {
        return ChartReader.isChart(file.toString());
    }

    /**
     * Reads the song of one of a file's charts, from inside the file or beside it. If no file has the name that the
     * chart gives, in any case, the only song in its folder is taken.
     *
     * @throws IllegalArgumentException if there is none, or as {@link Audio#read} does
     */
    public static Audio song(Path file, Chart chart) throws IOException {
        return SongLocator.read(file, chart.audio());
    }

    /** Returns the file that {@link #song} would read, without reading it: for an {@code .osz}, that file itself. */
    public static Path songFile(Path file, Chart chart) throws IOException {
        return SongLocator.find(file, chart.audio());
    }

    /** Returns the charts that have notes, in the file's order: at least one, and each with a name of its own. */
    public Seq<Chart> charts() {
        return charts;
    }

    /**
     * Returns the chart of a {@link Chart#difficulty difficulty}, in any case.
     *
     * @throws IllegalArgumentException if there is none, with a list of those that there are
     */
    public Chart chart(String difficulty) {
        return charts.find(chart -> chart.difficulty().equalsIgnoreCase(difficulty.strip()))
                .getOrElseThrow(
                        () -> new IllegalArgumentException(name + " has no difficulty " + UserText.quoted(difficulty)
                                + "; try " + charts.map(Chart::difficulty).mkString(", ")));
    }
}
