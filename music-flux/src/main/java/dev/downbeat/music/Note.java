package dev.downbeat.music;

import dev.downbeat.clock.NoteValue;
import dev.downbeat.music.internal.Clip;
import dev.downbeat.music.internal.Frames;
import dev.downbeat.music.internal.Tone;
import io.vavr.collection.List;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One sound. It is immutable. A game describes one, as in {@code Note.of("blip").pitch(72)}; a {@link Score} fills in
 * the rest and emits it with its exact time, and then it holds all that a {@link Mixer} needs.
 */
public final class Note {
    private static final Duration USUAL_LENGTH = Duration.ofMillis(250);

    private final Traits traits;

    private Note(Traits traits) {
        this.traits = traits;
    }

    /** Returns a note of a built-in voice, or of one that the score names. */
    public static Note of(String voice) {
        return new Note(new Traits(voice));
    }

    /** Returns a note that brings its own voice, and the name under which it is reported. */
    public static Note of(String name, Voice voice) {
        return of(name).with(t -> t.patch = voice);
    }

    /** Returns this at a MIDI pitch from 0 to 127, where 60 is middle C. Fractions of a semitone are allowed. */
    public Note pitch(double midi) {
        Checks.pitch(midi);
        return with(t -> {
            t.pitch = midi;
            t.degree = null;
        });
    }

    /** Returns this at a named pitch, such as {@code "eb4"}. */
    public Note pitch(String name) {
        return pitch(Pitches.named(name, Pitches.USUAL_OCTAVE)
                .getOrElseThrow(
                        () -> new IllegalArgumentException("\"" + name + "\" is not a note name; try c4, eb3 or f#5")));
    }

    /** Returns the MIDI pitch. Where none was given it is the voice's own, or the key's tonic once it is played. */
    public double pitch() {
        if (traits.pitch != null) {
            return traits.pitch;
        }
        return patch().ownPitch() - (patch().followsKey() ? 0 : 6 * StrictMath.log(traits.size) / StrictMath.log(2));
    }

    /** Returns this on a degree of the key that the score is in when it plays: 0 is the tonic, in octave 3 as a rule. */
    public Note degree(int degree) {
        return with(t -> {
            t.pitch = null;
            t.degree = degree;
        });
    }

    /** Returns this at a level from 0 to 100. The default, 1, is balanced against the other voices. */
    public Note gain(double gain) {
        Checks.gain(gain);
        return with(t -> t.gain = gain);
    }

    /** Returns the level as the note starts, with that of its layer and of any fade. */
    public double gain() {
        return gainAt(traits.time.toNanos());
    }

    /** Returns this placed from -1, left, to 1, right; more counts as fully to that side. The default is 0. */
    public Note pan(double pan) {
        return with(t -> t.pan = Checks.pan(pan));
    }

    /** Returns the place from -1, left, to 1, right. */
    public double pan() {
        return traits.pan;
    }

    /**
     * Returns this as the sound of something smaller or larger, above 0 and up to 8; the default is 1. At 0.5 it dies
     * away in half the time and, if it is a drum or an effect that was given no pitch, is half an octave higher.
     */
    public Note size(double size) {
        if (!(size > 0 && size <= 8)) {
            throw new IllegalArgumentException(size + " is not a size; try above 0 and up to 8");
        }
        return with(t -> t.size = size);
    }

    /** Returns the size. */
    public double size() {
        return traits.size;
    }

    /** Returns this held for a note value, such as {@code "4n"}. The default is its step, or else 250 ms. */
    public Note length(String noteValue) {
        NoteValue value = NoteValue.of(noteValue);
        return with(t -> {
            t.value = value;
            t.length = null;
        });
    }

    /** Returns this held for a time. A struck voice, such as a drum, dies away in its own time whatever the length. */
    public Note length(Duration length) {
        Checks.seconds(length);
        return with(t -> {
            t.value = null;
            t.length = length;
        });
    }

    /** Returns how long it is held. A note value becomes a time when the score plays the note. */
    public Duration length() {
        return traits.length == null ? USUAL_LENGTH : traits.length;
    }

    /**
     * Returns this ending on its line instead of starting there, as a riser does: the sound of a hit, or the stinger of
     * a {@link Transition}. If the line is nearer than its length, it starts at once and is shorter.
     */
    public Note endingOnLine() {
        return with(t -> t.endsOnLine = true);
    }

    /** Returns this at a game time, to give straight to a mixer. A score sets the time itself. */
    public Note at(Duration time) {
        return with(t -> t.time = time);
    }

    /** Returns the game time at which it is heard. */
    public Duration time() {
        return traits.time;
    }

    /** Returns the game time by which it has died away. */
    public Duration end() {
        if (traits.clip != null) {
            return time().plus(Frames.timeOf(traits.clip.frames()));
        }
        Tone tone = tone();
        return time().plus(Frames.timeOf(
                patch().partials().foldLeft(0L, (most, partial) -> Math.max(most, partial.frames(tone)))));
    }

    /** Returns the name of its voice; {@code "track"} for a {@link Track}. */
    public String voice() {
        return traits.voice;
    }

    /** Returns the name of the layer or the hit that played it; empty until it is played. */
    public String layer() {
        return traits.layer;
    }

    /** Tells whether it is the sound of a hit, and so follows the effects volume instead of the music's. */
    public boolean isEffect() {
        return traits.effect;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Note note && traits.values().equals(note.traits.values());
    }

    @Override
    public int hashCode() {
        return traits.values().hashCode();
    }

    @Override
    public String toString() {
        String pitch =
                traits.pitch != null ? " " + traits.pitch : traits.degree != null ? " degree " + traits.degree : "";
        return String.format(Locale.ROOT, "%s%s at %.6f s", voice(), pitch, (double) time().toNanos() / 1e9);
    }

    /** For reading only; {@link #with} makes changes. */
    Traits traits() {
        return traits;
    }

    Note with(Consumer<Traits> change) {
        Traits copy = new Traits(traits);
        change.accept(copy);
        return new Note(copy);
    }

    Voice patch() {
        return traits.patch != null ? traits.patch : Voices.BUILT_IN.get(traits.voice);
    }

    Tone tone() {
        return new Tone(pitch(), patch().ownPitch(), (double) length().toNanos() / 1e9, traits.size, traits.pan);
    }

    double gainAt(long nanos) {
        double gain = traits.gain;
        for (List<Fade> fades = traits.fades; !fades.isEmpty(); fades = fades.tail()) {
            gain *= fades.head().at(nanos);
        }
        return gain;
    }

    /** A note's fields. They are set on a fresh copy, before a note is made of it, and never afterwards. */
    static final class Traits {
        final String voice;
        String layer = "";
        Duration time = Duration.ZERO;
        double gain = 1;
        double pan;
        double size = 1;
        boolean effect;
        boolean endsOnLine;
        List<Fade> fades = List.empty();

        @Nullable
        Double pitch;

        @Nullable
        Integer degree;

        @Nullable
        Integer octave;

        @Nullable
        Duration length;

        @Nullable
        NoteValue value;

        @Nullable
        Voice patch;

        @Nullable
        Clip clip;

        private Traits(String voice) {
            this.voice = voice;
        }

        private Traits(Traits other) {
            voice = other.voice;
            layer = other.layer;
            time = other.time;
            gain = other.gain;
            pan = other.pan;
            size = other.size;
            effect = other.effect;
            endsOnLine = other.endsOnLine;
            fades = other.fades;
            pitch = other.pitch;
            degree = other.degree;
            octave = other.octave;
            length = other.length;
            value = other.value;
            patch = other.patch;
            clip = other.clip;
        }

        private java.util.List<?> values() {
            return Arrays.asList(
                    voice,
                    layer,
                    time,
                    gain,
                    pan,
                    size,
                    effect,
                    endsOnLine,
                    fades,
                    pitch,
                    degree,
                    octave,
                    length,
                    value,
                    patch,
                    clip);
        }
    }
}
