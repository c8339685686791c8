package dev.downbeat.music;

import dev.downbeat.clock.NoteValue;
import dev.downbeat.music.internal.Checks;
import dev.downbeat.music.internal.score.LayerOptions;
import dev.downbeat.music.internal.score.LayerSpec;
import dev.downbeat.streams.Onset;
import dev.downbeat.streams.Pattern;
import dev.downbeat.streams.internal.Contents;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * A pattern and how to play it. It is immutable. One cycle of the pattern is one bar, and each step is one of:
 *
 * <ul>
 *   <li>{@code x}, which strikes the voice;
 *   <li>an integer, a degree of the key, where 0 is the tonic;
 *   <li>a note name, such as {@code eb3};
 *   <li>a chord, such as {@code c:minor} or {@code g2:7};
 *   <li>a voice's name, which strikes that voice, as in {@code kick ~ snare ~}.
 * </ul>
 *
 * @param <S> the game's state
 */
public final class Layer<S> {
    static {
        Contents.declare(Layer.class, layer -> ReleasedParts.of(((Layer<?>) layer).spec));
    }

    private final LayerSpec<S> spec;

    private Layer(LayerSpec<S> spec) {
        this.spec = spec;
    }

    /**
     * Makes the note of a step; see {@link Layer#map}.
     *
     * @param <S> the game's state
     */
    @FunctionalInterface
    public interface NoteMaker<S> {
        /** Returns the note for a step's value, given where the step lies, in bars, and the newest state. */
        Note make(String value, Onset<String> onset, S state);
    }

    /** Returns a layer that plays a pattern written in mini-notation. */
    public static <S> Layer<S> of(String pattern) {
        return of(Pattern.parse(pattern));
    }

    /** Returns a layer that plays a pattern. Its values are read as text, so integers are degrees. */
    public static <S> Layer<S> of(Pattern<?> pattern) {
        return new Layer<S>(LayerSpec.of(state -> pattern)).with(o -> o.fixed = pattern);
    }

    /** Returns a layer whose pattern follows the state. {@code "~"} is silence. */
    public static <S> Layer<S> of(Function<? super S, String> pattern) {
        return new Layer<S>(LayerSpec.of(pattern));
    }

    /** Returns a layer that plays nothing. */
    public static <S> Layer<S> silence() {
        return of(Pattern.silence());
    }

    /** Returns this played by a voice. The default is the layer's name in the singular. */
    public Layer<S> voice(String name) {
        return with(o -> o.voice = name);
    }

    /** Returns this at a level from 0 to 100. The default is 1. */
    public Layer<S> gain(double gain) {
        return with(o -> o.gain = Checks.gain(gain));
    }

    /** Returns this with a level that follows the state, fading to each new value over a note value. */
    public <T extends S> Layer<T> gain(ToDoubleFunction<T> gain, String fade) {
        return new Layer<T>(spec.withGain(gain)).with(o -> o.fade = NoteValue.of(fade));
    }

    /** Returns this placed from -1, left, to 1, right. The default is 0. */
    public Layer<S> pan(double pan) {
        return with(o -> o.pan = Checks.pan(pan));
    }

    /**
     * Returns this with its tonic in an octave from 0 to 8, where middle C is in 4. Chords and note names that give no
     * octave follow it too. The default is the key's, which is 3 unless it names one.
     */
    public Layer<S> octave(int octave) {
        return with(o -> o.octave = Checks.octave(octave));
    }

    /** Returns this with a fixed note for {@code x} to play: a note name, a degree or a chord. */
    public Layer<S> note(String step) {
        return with(o -> o.note = step);
    }

    /** Returns this with every note held for a note value. The default is the length of its step. */
    public Layer<S> length(String noteValue) {
        return with(o -> {
            o.value = NoteValue.of(noteValue);
            o.length = null;
        });
    }

    /** Returns this with every note held for a time. */
    public Layer<S> length(Duration length) {
        Checks.seconds(length);
        return with(o -> {
            o.value = null;
            o.length = length;
        });
    }

    /**
     * Returns this with a function that makes each step's note, so the steps can be any words. The layer's gain, pan
     * and octave still apply, and so does its length unless the note has one.
     */
    public <T extends S> Layer<T> map(NoteMaker<T> maker) {
        return new Layer<T>(spec.<T>withMapper((step, state) -> {
            Note note = maker.make(step.value(), step, state);
            if (note == null) {
                throw new IllegalArgumentException("null is not a note; give one with gain(0) for silence");
            }
            return note.spec();
        }));
    }

    LayerSpec<S> spec() {
        return spec;
    }

    private Layer<S> with(Consumer<LayerOptions> change) {
        return new Layer<>(spec.with(change));
    }
}
