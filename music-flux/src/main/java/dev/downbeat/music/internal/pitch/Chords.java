package dev.downbeat.music.internal.pitch;

import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Chord names, such as {@code c:minor} or {@code g2:7}, as MIDI numbers in root position. */
public final class Chords {
    private static final Map<String, Array<Integer>> KINDS = Array.of(
                    kind("major maj M", 0, 4, 7),
                    kind("minor min m", 0, 3, 7),
                    kind("dim diminished", 0, 3, 6),
                    kind("aug augmented", 0, 4, 8),
                    kind("sus2", 0, 2, 7),
                    kind("sus4 sus", 0, 5, 7),
                    kind("5", 0, 7),
                    kind("6", 0, 4, 7, 9),
                    kind("m6 min6 minor6", 0, 3, 7, 9),
                    kind("7 dom7", 0, 4, 7, 10),
                    kind("maj7 M7 major7", 0, 4, 7, 11),
                    kind("m7 min7 minor7", 0, 3, 7, 10),
                    kind("mmaj7", 0, 3, 7, 11),
                    kind("dim7", 0, 3, 6, 9),
                    kind("m7b5", 0, 3, 6, 10),
                    kind("7sus4", 0, 5, 7, 10),
                    kind("add9", 0, 4, 7, 14),
                    kind("madd9", 0, 3, 7, 14),
                    kind("9", 0, 4, 7, 10, 14),
                    kind("maj9 M9 major9", 0, 4, 7, 11, 14),
                    kind("m9 min9 minor9", 0, 3, 7, 10, 14),
                    kind("11", 0, 7, 10, 14, 17),
                    kind("m11", 0, 3, 7, 10, 14, 17),
                    kind("13", 0, 4, 7, 10, 14, 21))
            .reduce(Map::merge);

    private Chords() {}

    /** The pitches of a chord, with its root in the given octave unless it has its own; none if it is no chord. */
    public static Option<Seq<Integer>> named(String name, int octave) {
        int colon = name.indexOf(':');
        if (colon < 0) {
            return Option.none();
        }
        return Pitches.named(name.substring(0, colon), octave)
                .flatMap(root -> KINDS.get(name.substring(colon + 1))
                        .map(steps -> steps.map(step -> Pitches.folded((long) root + step))));
    }

    private static Map<String, Array<Integer>> kind(String names, int... semitones) {
        return LinkedHashMap.ofEntries(
                Array.of(names.split(" ", -1)).map(name -> Map.entry(name, Array.ofAll(semitones))));
    }
}
