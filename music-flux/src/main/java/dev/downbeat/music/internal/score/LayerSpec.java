package dev.downbeat.music.internal.score;

import dev.downbeat.music.internal.Checks;
import dev.downbeat.music.internal.note.NoteSpec;
import dev.downbeat.streams.Onset;
import dev.downbeat.streams.Pattern;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code Layer} is made of.
 *
 * @param pattern gives a pattern, or its text
 * @param gain the level that follows the state, if there is one
 * @param pan likewise, the place
 */
public record LayerSpec<S>(
        LayerOptions options,
        Function<? super S, ?> pattern,
        @Nullable ToDoubleFunction<? super S> gain,
        Knob.@Nullable Following<? super S> pan,
        @Nullable StepMapper<? super S> mapper) {

    /** The game's own reading of a step. */
    public interface StepMapper<S> {
        NoteSpec noteOf(Onset<String> step, S state);
    }

    public static <S> LayerSpec<S> of(Function<? super S, ?> pattern) {
        return new LayerSpec<>(new LayerOptions(), pattern, null, null, null);
    }

    public static Pattern<?> patternOf(Object steps) {
        return steps instanceof Pattern<?> pattern ? pattern : Pattern.parse(steps.toString());
    }

    public LayerSpec<S> with(Consumer<LayerOptions> change) {
        return new LayerSpec<>(options.with(change), pattern, gain, pan, mapper);
    }

    public <T extends S> LayerSpec<T> withGain(ToDoubleFunction<T> following) {
        return new LayerSpec<T>(options, pattern, following, pan, mapper);
    }

    public <T extends S> LayerSpec<T> withPan(Knob.Following<T> following) {
        return new LayerSpec<T>(options, pattern, gain, following, mapper);
    }

    public <T extends S> LayerSpec<T> withMapper(StepMapper<T> reading) {
        return new LayerSpec<T>(options, pattern, gain, pan, reading);
    }

    /** The pattern, or its text, which is cheaper to compare than to look up. */
    public Object steps(S state) {
        Object given = pattern.apply(state);
        if (given == null) {
            throw new IllegalArgumentException("null is not a pattern; give \"~\" for silence");
        }
        return given;
    }

    public double side(S state) {
        return pan == null ? 0 : Checks.pan(pan.value().applyAsDouble(state));
    }

    public double level(S state) {
        return gain == null ? 1 : Checks.gain(gain.applyAsDouble(state));
    }
}
