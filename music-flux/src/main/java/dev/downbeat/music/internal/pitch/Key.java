package dev.downbeat.music.internal.pitch;

import dev.downbeat.streams.internal.UserText;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.control.Option;
import java.util.Locale;

/**
 * A tonic and a scale, such as {@code c:minor} or {@code a2:harmonic:minor}.
 *
 * @param tonic the MIDI number of degree 0
 * @param steps each degree's semitones above the tonic
 */
public record Key(int tonic, Array<Integer> steps) {
    private static final Map<String, Array<Integer>> SCALES = LinkedHashMap.<String, Array<Integer>>empty()
            .put("major", Array.of(0, 2, 4, 5, 7, 9, 11))
            .put("minor", Array.of(0, 2, 3, 5, 7, 8, 10))
            .put("ionian", Array.of(0, 2, 4, 5, 7, 9, 11))
            .put("dorian", Array.of(0, 2, 3, 5, 7, 9, 10))
            .put("phrygian", Array.of(0, 1, 3, 5, 7, 8, 10))
            .put("lydian", Array.of(0, 2, 4, 6, 7, 9, 11))
            .put("mixolydian", Array.of(0, 2, 4, 5, 7, 9, 10))
            .put("aeolian", Array.of(0, 2, 3, 5, 7, 8, 10))
            .put("locrian", Array.of(0, 1, 3, 5, 6, 8, 10))
            .put("harmonic:minor", Array.of(0, 2, 3, 5, 7, 8, 11))
            .put("melodic:minor", Array.of(0, 2, 3, 5, 7, 9, 11))
            .put("phrygian:dominant", Array.of(0, 1, 4, 5, 7, 8, 10))
            .put("pentatonic", Array.of(0, 2, 4, 7, 9))
            .put("major:pentatonic", Array.of(0, 2, 4, 7, 9))
            .put("minor:pentatonic", Array.of(0, 3, 5, 7, 10))
            .put("blues", Array.of(0, 3, 5, 6, 7, 10))
            .put("minor:blues", Array.of(0, 3, 5, 6, 7, 10))
            .put("major:blues", Array.of(0, 2, 3, 4, 7, 9))
            .put("whole:tone", Array.of(0, 2, 4, 6, 8, 10))
            .put("chromatic", Array.range(0, 12));

    public static Key of(String name) {
        String[] parts = name.toLowerCase(Locale.ROOT).split(":", 2);
        Option<Array<Integer>> scale = parts.length == 2 ? SCALES.get(parts[1]) : Option.none();
        return Pitches.named(parts[0], Pitches.USUAL_OCTAVE)
                .flatMap(tonic -> scale.map(steps -> new Key(tonic, steps)))
                .getOrElseThrow(() -> new IllegalArgumentException(UserText.quoted(name)
                        + " is not a key; try a tonic and a scale, as in c:minor or f#2:dorian, with one of "
                        + SCALES.keySet().mkString(", ")));
    }

    public Key inOctave(int octave) {
        return new Key(Pitches.c(octave) + Math.floorMod(tonic, 12), steps);
    }

    public int pitch(int degree) {
        int size = steps.size();
        return Pitches.folded(tonic + 12L * Math.floorDiv(degree, size) + steps.get(Math.floorMod(degree, size)));
    }
}
