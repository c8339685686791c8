package dev.downbeat.music;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.BiConsumer;

/** Finds a score's mistakes before play starts, and says where each failure lies. */
final class Proofreader {
    static final String STINGER = "stinger";

    private Proofreader() {}

    /** Checks what does not depend on the state. */
    static <S> void check(Score<S> score) {
        eachLayer(score, (reader, line) -> line.fixed().forEach(reader::check));
        score.sounds.forEach((hit, sounds) -> check("hit", hit, sounds, score.voices));
        score.sections.forEach(sections -> sections.all()
                .forEach(section -> check("layer", STINGER, section.entry().stingers(), score.voices)));
    }

    /** Checks the layers whose patterns follow the state. */
    static <S> void check(Score<S> score, S firstState) {
        eachLayer(
                score,
                (reader, line) -> line.fixed()
                        .filter(layer -> layer.options().fixed == null)
                        .forEach(layer -> reader.check(layer, firstState)));
    }

    /** A bad value stays an {@link IllegalArgumentException}; anything else is a fault in the game's own code. */
    static RuntimeException blame(String kind, String name, RuntimeException failure) {
        String where = kind + " \"" + name + "\": ";
        return failure instanceof IllegalArgumentException
                ? new IllegalArgumentException(where + failure.getMessage(), failure)
                : new IllegalStateException(where + failure, failure);
    }

    private static <S> void check(String kind, String name, List<Sound<S>> sounds, Voices voices) {
        blaming(kind, name, () -> sounds.forEach(sound -> sound.check(new StepReader(name, voices), voices)));
    }

    private static <S> void eachLayer(Score<S> score, BiConsumer<StepReader, Arrangement.Line<S>> check) {
        Seq<Arrangement<S>> arrangements = score.sections
                .toList()
                .flatMap(Sections::all)
                .map(Sections.Section::arrangement)
                .prepend(score.arrangement);
        arrangements.forEach(arrangement -> arrangement
                .layers()
                .forEach((name, line) ->
                        blaming("layer", name, () -> check.accept(new StepReader(name, score.voices), line))));
    }

    private static void blaming(String kind, String name, Runnable check) {
        try {
            check.run();
        } catch (RuntimeException failure) {
            throw blame(kind, name, failure);
        }
    }
}
