package dev.downbeat.music;

import dev.downbeat.clock.NoteValue;
import dev.downbeat.music.internal.Checks;
import dev.downbeat.music.internal.note.NoteHolder;
import dev.downbeat.music.internal.note.NoteSpec;
import dev.downbeat.music.internal.pitch.Pitches;
import dev.downbeat.streams.internal.StandIn;
import dev.downbeat.streams.internal.UserText;
import io.vavr.Tuple;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One sound. It is immutable. A game describes one, as in {@code Note.of("blip").pitch(72)}; a {@link Score} fills in
 * the rest and emits it with its exact time, and then it holds all that a {@link Mixer} needs.
 */
@SuppressWarnings("exports") // Its superclass has no member that a game can use.
public final class Note extends NoteHolder<Note> {
    static {
        StandIn.summary(
                Note.class,
                it -> Tuple.of(
                        it.spec.voice, it.spec.time, it.spec.gain, it.spec.pitch, it.spec.degree, it.spec.length));
    }

    private final NoteSpec spec;

    Note(NoteSpec spec) {
        this.spec = spec;
    }

    /** Returns a note of a built-in voice, or of one that the score names. */
    public static Note of(String voice) {
        return new Note(new NoteSpec(voice));
    }

    /** Returns a note that brings its own voice, and the name under which it is reported. */
    public static Note of(String name, Voice voice) {
        return of(name).with(t -> t.patch = voice.patch());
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
                .getOrElseThrow(() -> new IllegalArgumentException(
                        UserText.quoted(name) + " is not a note name; try c4, eb3 or f#5")));
    }

    /** Returns the MIDI pitch. Where none was given it is the voice's own, or the key's tonic once it is played. */
    public double pitch() {
        return spec.pitch != null ? spec.pitch : playable().soundingPitch();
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

    /** Returns the level as the note starts, with that of its layer, its buses and any fade. */
    public double gain() {
        return gainAt(spec.time);
    }

    /**
     * Returns what {@link #gain()} has come to at a later game time, since a fade reaches a note that is sounding. It is
     * certain up to the clock's horizon. The voice's own envelope and any ducking are not counted.
     */
    public double gainAt(Duration time) {
        long nanos = time.toNanos();
        return spec.gainAt(nanos) * (spec.route == null ? 1 : spec.route.gainAt(nanos));
    }

    /**
     * Returns this struck softer or harder, from 1 to 127; the default is 100. The level goes with its square, and a
     * {@link SoundFont}'s instrument may change its sound too.
     */
    public Note velocity(int velocity) {
        Checks.velocity(velocity);
        return with(t -> t.velocity = velocity);
    }

    /** Returns how hard it is struck. */
    public int velocity() {
        return spec.velocity;
    }

    /** Returns this sent to one of the score's {@link Score#bus buses}. */
    public Note bus(String name) {
        return with(t -> t.bus = name);
    }

    /** Returns this placed from -1, left, to 1, right; more counts as fully to that side. The default is 0. */
    public Note pan(double pan) {
        return with(t -> t.pan = Checks.pan(pan));
    }

    /** Returns the place as the note starts, from -1, left, to 1, right, with that of its layer, its carrier and its buses. */
    public double pan() {
        return spec.route == null ? spec.pan : Checks.pan(spec.pan + spec.route.panAt(spec.time.toNanos()));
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
        return spec.size;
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
        Duration held = spec.heldFor();
        return spec.leash == null
                ? held
                : Duration.ofNanos(Math.max(
                        0, Math.min(held.toNanos(), end().minus(spec.time).toNanos())));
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
        return spec.time;
    }

    /** Returns the game time by which it has died away. For a stem or a carried sound, this and its length are as planned so far. */
    public Duration end() {
        return playable().end();
    }

    /** Returns the name of its voice; {@code "track"} for a {@link Track}, and {@code "stem"} for a stem. */
    public String voice() {
        return spec.voice;
    }

    /** Returns the name of the layer or the hit that played it; empty until it is played. */
    public String layer() {
        return spec.layer;
    }

    /** Tells whether it is the sound of a hit, and so follows the effects volume instead of the music's. */
    public boolean isEffect() {
        return spec.effect;
    }

    /** Tells whether it is a stem's intro, or one time round its loop. */
    public boolean isStem() {
        return spec.lap != null;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Note note && spec.equals(note.spec);
    }

    @Override
    public int hashCode() {
        return spec.hashCode();
    }

    @Override
    public String toString() {
        String pitch = spec.pitch != null ? " " + spec.pitch : spec.degree != null ? " degree " + spec.degree : "";
        return String.format(Locale.ROOT, "%s%s at %.6f s", voice(), pitch, (double) time().toNanos() / 1e9);
    }

    /** Its fields as they were given: the voice may be only a name. */
    NoteSpec spec() {
        return spec;
    }

    @Override
    protected NoteSpec playable() {
        return spec.patch != null || spec.isRecording()
                ? spec
                : spec.with(t -> t.patch = BuiltInVoices.ALL.get(spec.voice));
    }

    @Override
    protected Note holding(NoteSpec other) {
        return new Note(other);
    }

    private Note with(Consumer<NoteSpec> change) {
        return new Note(spec.with(change));
    }
}
