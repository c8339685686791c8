package dev.downbeat.music.internal.score;

import dev.downbeat.music.internal.Checks;
import dev.downbeat.music.internal.note.NoteSpec;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Onset;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a hit or a stinger plays from its line on: one note, or one bar of a layer. */
public sealed interface Sound<S> {
    /** The layer under which a stinger's notes are reported. */
    String STINGER = "stinger";

    /** Its notes, each with its place in the bar that starts on the line. An empty span leaves the length open. */
    Seq<Onset<NoteSpec>> notes(StepReader reader, @Nullable Object data, S state, long seed);

    /** Refuses what can be seen to be wrong before play starts. */
    void check(StepReader reader, ScoreSpec<?> score);

    record Single<S>(Function<@Nullable Object, NoteSpec> note, boolean needsData) implements Sound<S> {
        @Override
        public Seq<Onset<NoteSpec>> notes(StepReader reader, @Nullable Object data, S state, long seed) {
            return List.of(new Onset<>(Fraction.ZERO, Fraction.ZERO, note.apply(data)));
        }

        @Override
        public void check(StepReader reader, ScoreSpec<?> score) {
            if (!needsData) {
                NoteSpec sample = note.apply(null);
                if (sample.patch == null && !score.voices().has(sample.voice)) {
                    throw score.voices().unknown(sample.voice);
                }
                score.buses().require(sample.bus);
            }
        }
    }

    record Phrase<S>(LayerSpec<? super S> layer) implements Sound<S> {
        @Override
        public Seq<Onset<NoteSpec>> notes(StepReader reader, @Nullable Object data, S state, long seed) {
            double level = layer.level(state);
            return LayerSpec.patternOf(layer.steps(state))
                    .onsets(Fraction.ZERO, Fraction.ONE, seed)
                    .flatMap(step -> reader.notes(layer, step, state, seed)
                            .map(note -> new Onset<>(step.begin(), step.end(), note.with(t -> {
                                t.gain *= level;
                                t.pan = Checks.pan(t.pan + layer.side(state));
                            }))));
        }

        @Override
        public void check(StepReader reader, ScoreSpec<?> score) {
            if (layer.options().stem != null) {
                throw new IllegalArgumentException("a stem loops; to play a recording once, use Voice.of(audio)");
            }
            if (layer.options().part != null) {
                throw new IllegalArgumentException(
                        "a MIDI channel is a layer; to play it once, give once() to a section");
            }
            score.buses().require(layer.options().bus);
            reader.check(layer);
        }
    }
}
