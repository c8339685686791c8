package dev.downbeat.music.internal.score;

import dev.downbeat.music.internal.Checks;
import dev.downbeat.music.internal.note.NoteSpec;
import dev.downbeat.music.internal.pitch.Chords;
import dev.downbeat.music.internal.pitch.Pitches;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Onset;
import dev.downbeat.streams.Pattern;
import dev.downbeat.streams.internal.UserText;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Says what a layer's steps mean, as notes that have no time or key yet. */
public final class StepReader {
    private static final String STRIKE = "x";
    private static final java.util.regex.Pattern DEGREE = java.util.regex.Pattern.compile("-?\\d{1,4}");

    private final String name;
    private final Voices voices;
    private final String usualVoice;

    public StepReader(String name, Voices voices) {
        this.name = name;
        this.voices = voices;
        this.usualVoice = voices.defaultFor(name);
    }

    /** Whether a step with this text would be read as something other than a voice. */
    public static boolean isReserved(String word) {
        return word.equals(STRIKE)
                || DEGREE.matcher(word).matches()
                || Pitches.named(word, Pitches.USUAL_OCTAVE).isDefined();
    }

    static Onset<String> asText(Onset<?> onset) {
        return new Onset<>(onset.begin(), onset.end(), String.valueOf(onset.value()));
    }

    public <S> Seq<NoteSpec> notes(LayerSpec<S> layer, Onset<?> onset, S state, long seed) {
        Onset<String> step = asText(onset);
        LayerSpec.StepMapper<? super S> mapper = layer.mapper();
        Seq<NoteSpec> notes =
                mapper == null ? read(step.value(), layer.options()) : List.of(mapper.noteOf(step, state));
        Knob.Written velocities = layer.options().velocities;
        return notes.map(note -> velocities == null
                        ? note
                        : note.with(t -> t.velocity = (int) velocities.at(step.begin(), seed)))
                .map(note -> shaped(note, layer.options(), step.begin(), seed));
    }

    /** Refuses an unknown voice, and a bad step in a pattern that does not follow the state. */
    void check(LayerSpec<?> layer) {
        LayerOptions options = layer.options();
        if (options.voice != null && !voices.has(options.voice)) {
            throw voices.unknown(options.voice);
        }
        if (options.fixed != null && layer.mapper() == null) {
            stepsOf(options.fixed).forEach(step -> read(step, options));
        }
    }

    /** A pattern that follows the state may come to need a voice, so it must have one, or show that it names them. */
    <S> void check(LayerSpec<S> layer, S firstState) {
        check(layer);
        LayerOptions options = layer.options();
        if (options.fixed == null && layer.mapper() == null && !voices.has(voiceOf(options))) {
            Seq<String> steps = stepsOf(LayerSpec.patternOf(layer.steps(firstState)));
            if (steps.isEmpty() || !steps.forAll(voices::has)) {
                throw voices.unknown(voiceOf(options));
            }
        }
    }

    private Seq<NoteSpec> read(String step, LayerOptions options) {
        if (voices.has(step)) {
            return pitched(new NoteSpec(step), STRIKE, options);
        }
        String voice = voiceOf(options);
        Seq<NoteSpec> notes = pitched(new NoteSpec(voice), step, options);
        if (!voices.has(voice)) {
            throw voices.unknown(voice);
        }
        return notes;
    }

    private Seq<NoteSpec> pitched(NoteSpec note, String written, LayerOptions options) {
        String step = written.equals(STRIKE) && options.note != null ? options.note : written;
        if (step.equals(STRIKE)) {
            return List.of(note);
        }
        if (DEGREE.matcher(step).matches()) {
            return List.of(note.with(t -> t.degree = Integer.parseInt(step)));
        }
        int octave = options.octave == null ? Pitches.USUAL_OCTAVE : options.octave;
        Seq<Integer> pitches = Chords.named(step, octave)
                .orElse(() -> Pitches.named(step, octave).map(List::of))
                .getOrElseThrow(() -> new IllegalArgumentException(UserText.quoted(step)
                        + " is not a step; try x, a degree (-2, 4), a note (eb3), a chord (c:minor, g:7, f:maj7,"
                        + " a:m7, b:dim, d:sus4) or one of "
                        + voices.byName().keySet().mkString(", ")));
        // A chord is as loud as one note.
        return pitches.map(pitch -> note.with(t -> {
            t.pitch = Checks.pitch(pitch);
            t.gain = 1 / Math.sqrt(pitches.size());
        }));
    }

    /** A note under its layer's options, as they are at a count of bars. */
    public NoteSpec shaped(NoteSpec note, LayerOptions options, Fraction bars, long seed) {
        return note.with(t -> {
            t.layer = name;
            t.gain *= options.gain * options.accents.at(bars, seed);
            t.pan = Checks.pan(t.pan + options.pan + options.panning.at(bars, seed));
            t.lowPass = options.lowPass.at(bars, seed);
            t.highPass = options.highPass.at(bars, seed);
            t.bus = t.bus == null ? options.bus : t.bus;
            t.octave = options.octave;
            if (t.length == null && t.value == null) {
                t.length = options.length;
                t.value = options.value;
            }
        });
    }

    private String voiceOf(LayerOptions options) {
        return Option.of(options.voice).getOrElse(usualVoice);
    }

    private static Seq<String> stepsOf(Pattern<?> pattern) {
        return pattern.values().map(String::valueOf);
    }
}
