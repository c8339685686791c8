package dev.downbeat.music.beats;

import dev.downbeat.clock.BeatMap;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.internal.beatfiles.BeatReader;
import dev.downbeat.streams.Fraction;
import io.vavr.collection.Array;
import java.time.Duration;
import java.util.Locale;

/** A grid set by hand, for a song whose tempo is known and never changes. */
public final class SteadyBeats {
    private SteadyBeats() {}

    /**
     * Beats in bars of four, from the first downbeat to the end of the song.
     *
     * @param firstDownbeat its time in the song; if that is negative, the song starts on the rest of that bar
     * @throws IllegalArgumentException unless {@code bpm} is from 10 to 1,000 and a downbeat and another beat fall
     *     within the song, which lasts an hour at most
     */
    public static BeatMap of(double bpm, Duration firstDownbeat, Duration songLength) {
        Tempo tempo = Tempo.of(bpm);
        if (songLength.compareTo(BeatReader.LONGEST) > 0 || firstDownbeat.abs().compareTo(BeatReader.LONGEST) > 0) {
            throw new IllegalArgumentException("a steady grid needs a song and an offset of an hour at most");
        }
        Array<Long> beats = Array.rangeClosed(
                Math.max(0, tempo.positionAt(firstDownbeat.negated()).ceil()),
                tempo.positionAt(songLength.minus(firstDownbeat)).floor());
        Array<Integer> numbers = beats.map(beat -> (int) (beat % 4) + 1);
        if (beats.size() < 2 || !numbers.contains(1)) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "a first downbeat at %.3f s leaves too few beats in a song of %.3f s; give an earlier one, in seconds",
                    firstDownbeat.toNanos() / 1e9,
                    songLength.toNanos() / 1e9));
        }
        return BeatMap.of(beats.map(beat -> firstDownbeat.plus(tempo.timeOf(Fraction.of(beat)))), numbers);
    }
}
