package dev.downbeat.music.internal.chartfiles;

import dev.downbeat.clock.Tempo;
import dev.downbeat.music.internal.beatfiles.MidiBeats;
import dev.downbeat.streams.Fraction;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;

/** A MIDI file's own tempos and metres. A list of beats cannot hold a bar of 7/8, or a change within a beat. */
public record WrittenTempo(Seq<Change> changes, Seq<Metre> metres) {
    static final WrittenTempo NONE = new WrittenTempo(Array.empty(), Array.empty());

    /** A tempo map is built a change at a time, which takes too long for more. */
    private static final int MOST_CHANGES = 5000;

    /** From {@code tick / ticksABeat} quarter notes on, each lasts so many microseconds. */
    record Change(long tick, long ticksABeat, long micros) {}

    /** From a bar on, each lasts so many sixty-fourth notes. */
    record Metre(long bar, long sixtyFourths) {}

    public static WrittenTempo of(MidiBeats clock, int ticks) {
        List<Change> changes = new ArrayList<>();
        List<Metre> metres = new ArrayList<>();
        clock.eachTempo((position, seconds) ->
                changes.add(new Change(Math.round(position * ticks), ticks, Math.round(seconds * 1e6))));
        clock.eachMetre((bar, quarters) -> metres.add(new Metre(bar, Math.round(16 * quarters))));
        WrittenTempo written = new WrittenTempo(Array.ofAll(changes), Array.ofAll(metres));
        return written.tempo().isDefined() ? written : NONE;
    }

    /** None if no clock could follow it: it has too many changes, or a tempo or a metre that is out of range. */
    public Option<Tempo> tempo() {
        if (changes.isEmpty() || changes.size() + metres.size() > MOST_CHANGES) {
            return Option.none();
        }
        try {
            Tempo tempo = Tempo.of(60e6 / (double) changes.head().micros);
            for (Change change : changes.tail()) {
                tempo = tempo.change(Fraction.of(change.tick, change.ticksABeat), 60e6 / (double) change.micros);
            }
            for (Metre metre : metres) {
                Fraction whole = Fraction.of(metre.sixtyFourths, 64);
                tempo = tempo.metre(metre.bar, (int) whole.numerator(), (int) whole.denominator());
            }
            return Option.some(tempo);
        } catch (IllegalArgumentException outOfRange) {
            return Option.none();
        }
    }
}
