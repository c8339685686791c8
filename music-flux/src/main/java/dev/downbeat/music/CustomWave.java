package dev.downbeat.music;

import static dev.downbeat.music.internal.Frames.SLICE;

import dev.downbeat.music.internal.note.NoteSpec;
import dev.downbeat.music.internal.score.ScorePart;
import dev.downbeat.music.internal.synthesis.Wave;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A wave that a game's own code makes. It is here, and not with the other waves, because that code is given a {@link Note}. */
final class CustomWave implements Wave {
    /** Code that runs away must not take the whole mix with it. */
    private static final float LOUDEST = 8;

    private final Function<Note, Voice.Generator> code;
    private final @Nullable Note note;
    private final float[] samples = new float[SLICE];
    private final float[] table = new float[2 * SLICE];
    private Voice.@Nullable Generator generator;

    CustomWave(Function<Note, Voice.Generator> code) {
        this(code, null);
    }

    private CustomWave(Function<Note, Voice.Generator> code, @Nullable Note note) {
        this.code = code;
        this.note = note;
    }

    /** A note's fields, in which each custom wave has been started for it. */
    static NoteSpec startedFor(Note note) {
        NoteSpec spec = note.playable();
        if (spec.isRecording() || !spec.patch().partials().exists(partial -> partial.wave() instanceof CustomWave)) {
            return spec;
        }
        return spec.with(t -> t.patch = spec.patch()
                .turn(0)
                .withPartials(partials -> partials.map(partial ->
                        partial.wave() instanceof CustomWave wave ? partial.with(wave.started(note)) : partial)));
    }

    @Override
    public void prepareSlice(double hertz) {
        Arrays.fill(samples, 0);
        try {
            if (generator != null) {
                generator.fill(samples, hertz);
            }
        } catch (RuntimeException failure) {
            fail(failure);
        }
        for (int i = 0; i < SLICE; i++) {
            table[2 * i] = Math.abs(samples[i]) <= LOUDEST ? samples[i] : 0;
        }
    }

    @Override
    public double pace(double hertz) {
        return 1;
    }

    @Override
    public float[] table(double pace) {
        return table;
    }

    @Override
    public int mask() {
        return SLICE - 1;
    }

    private CustomWave started(Note played) {
        CustomWave wave = new CustomWave(code, played);
        try {
            wave.generator = Objects.requireNonNull(code.apply(played), "it gave no generator");
        } catch (RuntimeException failure) {
            wave.fail(failure);
        }
        return wave;
    }

    /** The note falls silent, and its score fails. Throwing here would stop the speaker's thread instead. */
    private void fail(RuntimeException failure) {
        generator = null;
        NoteSpec spec = Objects.requireNonNull(note).spec();
        RuntimeException blamed = ScorePart.failed("voice", spec.voice, failure);
        if (spec.failures == null) {
            throw blamed;
        }
        spec.failures.accept(blamed);
    }
}
