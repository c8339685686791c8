package dev.downbeat.examples.lanes;

import dev.downbeat.clock.Tempo;
import dev.downbeat.music.chart.Chart;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Onset;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;

/**
 * What is to be played: a song's tempo map, and notes that fingers can manage.
 *
 * @param name what its best score is kept under
 * @param file where its chart or its recording is; empty for the game's own song
 * @param notes in the song's own bars
 */
record Sheet(String name, String file, Option<Chart> chart, Tempo tempo, Seq<Lane> lanes, Seq<Onset<Lane>> notes) {
    /** No finger is quicker than this, so a note that follows another as closely is left out. */
    private static final Duration LEAST_GAP = Duration.ofMillis(40);

    private static final Duration SHORTEST_HOLD = Duration.ofMillis(300);
    private static final Duration RELEASE = Duration.ofMillis(80);

    static Sheet of(String file, Chart chart) {
        Seq<Lane> lanes = Lane.row(chart.lanes());
        Seq<Onset<Lane>> notes = chart.pattern()
                .map(note -> lanes.get(note.lane()))
                .onsets(
                        Fraction.of(chart.tempo().barAt(chart.notes().head().position())),
                        Fraction.of(chart.tempo().barAt(chart.notes().last().position()) + 1));
        // The notes are part of the name, so that a chart that is changed, or shares a title, has a best of its own.
        String name = chart + " " + Integer.toHexString(chart.toText().hashCode());
        return new Sheet(name, file, Option.some(chart), chart.tempo(), lanes, playable(notes, chart.tempo()));
    }

    /** The tune of the game's own song: on its strong beats only, whole, or with a second note on each bar line. */
    static Sheet own(String difficulty, Tempo tempo) {
        Seq<Onset<Lane>> tune = Song.TUNE.map(Lane::of).onsets(Fraction.ZERO, Fraction.of(Song.BARS));
        Seq<Onset<Lane>> notes = switch (difficulty) {
            case "easy" -> tune.filter(note -> note.begin().times(2).isWhole());
            case "hard" ->
                tune.appendAll(tune.filter(note -> note.begin().times(2).isWhole())
                        .map(note -> new Onset<>(
                                note.begin(), note.begin(), note.value().opposite())));
            default -> tune;
        };
        // Only a note of half a bar is long enough to hold.
        notes = notes.map(note -> note.length().isBefore(Fraction.of(1, 2)) ? tap(note) : note);
        return new Sheet(
                Song.TITLE + " [" + difficulty + "]", "", Option.none(), tempo, Lane.FOUR, playable(notes, tempo));
    }

    long lastBar() {
        return notes.map(note -> note.end().floor()).max().getOrElse(0L);
    }

    /** The bar to start from, so that there is time to see the first note of a later bar come down the road. */
    long runUpTo(long bar, Duration needed) {
        Fraction first =
                notes.map(Onset::begin).find(begin -> begin.floor() >= bar).getOrElse(Fraction.of(bar));
        Duration latest = timeOf(first, tempo).minus(needed);
        return Math.min(bar, tempo.barAt(tempo.positionAt(latest)));
    }

    /** The bar in which its recording or its notes start, whichever is first. */
    long firstBar() {
        return Math.min(
                tempo.barAt(tempo.positionAt(Duration.ZERO)),
                notes.head().begin().floor());
    }

    private static Seq<Onset<Lane>> playable(Seq<Onset<Lane>> notes, Tempo tempo) {
        ArrayList<Onset<Lane>> kept = new ArrayList<>();
        EnumMap<Lane, Integer> newest = new EnumMap<>(Lane.class);
        for (Onset<Lane> note : notes.sortBy(Onset::begin)) {
            Duration time = timeOf(note.begin(), tempo);
            Integer index = newest.get(note.value());
            if (index != null) {
                Onset<Lane> last = kept.get(index);
                if (time.minus(timeOf(last.begin(), tempo)).compareTo(LEAST_GAP) < 0) {
                    continue;
                }
                Fraction latest = Fraction.of(
                        (long) Math.floor(192
                                * tempo.barsAt(tempo.positionAt(time.minus(RELEASE)))
                                        .toDouble()),
                        192);
                kept.set(index, heldUntil(last, last.end().min(latest), tempo));
            }
            newest.put(note.value(), kept.size());
            kept.add(heldUntil(note, note.end(), tempo));
        }
        return Array.ofAll(kept);
    }

    private static Onset<Lane> heldUntil(Onset<Lane> note, Fraction end, Tempo tempo) {
        boolean worthHolding =
                timeOf(end, tempo).minus(timeOf(note.begin(), tempo)).compareTo(SHORTEST_HOLD) >= 0;
        return worthHolding ? new Onset<>(note.begin(), end, note.value()) : tap(note);
    }

    private static Onset<Lane> tap(Onset<Lane> note) {
        return new Onset<>(note.begin(), note.begin(), note.value());
    }

    private static Duration timeOf(Fraction bars, Tempo tempo) {
        return tempo.timeOf(tempo.positionOfBars(bars));
    }
}
