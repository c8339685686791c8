package dev.downbeat.examples.lanes;

import dev.downbeat.clock.Tempo;
import dev.downbeat.music.chart.Chart;
import io.vavr.collection.Seq;
import java.time.Duration;

/**
 * One difficulty of one song in the list.
 *
 * @param level how hard it is, from 1 up; 0 if that is not known
 * @param file empty for the game's own song
 */
record Listing(int song, String title, String artist, String difficulty, int level, String file) {
    static final Seq<Listing> OWN = Chart.DIFFICULTIES.map(Listing::own);

    /** A replay from release 1.1 has the song's number with no level or artist after it. */
    static Listing parse(String line) {
        String[] fields = line.split("\t", 4);
        String[] head = (fields[0].contains(" ") ? fields[0] : fields[0] + " 0 ").split(" ", 3);
        return new Listing(
                Integer.parseInt(head[0]), fields[1], head[2], fields[2], Integer.parseInt(head[1]), fields[3]);
    }

    /** The chart's own rating, if it has one. */
    static int levelOf(Chart chart) {
        return chart.level() > 0 || chart.notes().isEmpty()
                ? chart.level()
                : levelOf(
                        chart.notes().size(),
                        chart.notes().last().time().minus(chart.notes().head().time()));
    }

    String text() {
        return song + " " + level + " " + artist + "\t" + title + "\t" + difficulty + "\t" + file;
    }

    /** The notes in two seconds, on average. */
    private static int levelOf(int notes, Duration length) {
        return (int) Math.ceil(2_000.0 * notes / Math.max(2_000, length.toMillis()));
    }

    private static Listing own(String difficulty) {
        Tempo tempo = Tempo.of(Song.BPM);
        int level = levelOf(Sheet.own(difficulty, tempo).notes().size(), tempo.timeOf(tempo.barStart(Song.BARS)));
        return new Listing(0, Song.TITLE, "Downbeat", difficulty, level, "");
    }
}
