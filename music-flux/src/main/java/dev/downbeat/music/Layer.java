package dev.downbeat.music;

import dev.downbeat.clock.NoteValue;
import dev.downbeat.streams.Onset;
import dev.downbeat.streams.Pattern;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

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
    private final Options options;
    private final Function<? super S, ?> steps;
    private final @Nullable ToDoubleFunction<? super S> level;
    private final @Nullable NoteMaker<? super S> maker;

    private Layer(
            Options options,
            Function<? super S, ?> steps,
            @Nullable ToDoubleFunction<? super S> level,
            @Nullable NoteMaker<? super S> maker) {
        this.options = options;
        this.steps = steps;
        this.level = level;
        this.maker = maker;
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
        return new Layer<S>(new Options(), state -> pattern, null, null).with(o -> o.fixed = pattern);
    }

    /** Returns a layer whose pattern follows the state. {@code "~"} is silence. */
    public static <S> Layer<S> of(Function<? super S, String> pattern) {
        return new Layer<>(new Options(), pattern, null, null);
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
        return new Layer<T>(options, steps, gain, maker).with(o -> o.fade = NoteValue.of(fade));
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
        return new Layer<T>(options, steps, level, maker);
    }

    /** For reading only. */
    Options options() {
        return options;
    }

    /** The pattern, or its text, which is cheaper to compare than to look up. */
    Object steps(S state) {
        Object given = steps.apply(state);
        if (given == null) {
            throw new IllegalArgumentException("null is not a pattern; give \"~\" for silence");
        }
        return given;
    }

    static Pattern<?> patternOf(Object steps) {
        return steps instanceof Pattern<?> pattern ? pattern : Pattern.parse(steps.toString());
    }

    double level(S state) {
        return level == null ? 1 : Checks.gain(level.applyAsDouble(state));
    }

    @Nullable
    NoteMaker<? super S> maker() {
        return maker;
    }

    private Layer<S> with(Consumer<Options> change) {
        Options copy = new Options(options);
        change.accept(copy);
        return new Layer<>(copy, steps, level, maker);
    }

    /** What does not depend on the state. Set on a fresh copy, before a layer is made of it, and never afterwards. */
    static final class Options {
        double gain = 1;
        double pan;

        @Nullable
        Pattern<?> fixed;

        @Nullable
        String voice;

        @Nullable
        String note;

        @Nullable
        Integer octave;

        @Nullable
        NoteValue fade;

        @Nullable
        NoteValue value;

        @Nullable
        Duration length;

        private Options() {}

        private Options(Options other) {
            gain = other.gain;
            pan = other.pan;
            fixed = other.fixed;
            voice = other.voice;
            note = other.note;
            octave = other.octave;
            fade = other.fade;
            value = other.value;
            length = other.length;
        }
    }
}
