package dev.downbeat.examples.lanes;

import dev.downbeat.music.chart.Chart;
import io.vavr.collection.Seq;

/** One difficulty of one song in the list. Its file is empty for the game's own song. */
record Listing(int song, String title, String difficulty, String file) {
    static final Seq<Listing> OWN = Chart.DIFFICULTIES.map(difficulty -> new Listing(0, Song.TITLE, difficulty, ""));

    static Listing parse(String line) {
        String[] fields = line.split("\t", 4);
        return new Listing(Integer.parseInt(fields[0]), fields[1], fields[2], fields[3]);
    }

    String text() {
        return song + "\t" + title + "\t" + difficulty + "\t" + file;
    }
}
