package dev.downbeat.music.internal.score;

import dev.downbeat.clock.Tempo;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.BiConsumer;

/** Finds a score's mistakes before play starts. */
public final class ScoreChecker {
    private ScoreChecker() {}

    /** Checks what does not depend on the state. */
    public static <S> void check(ScoreSpec<S> score, Tempo tempo) {
        score.buses()
                .byName()
                .forEach((name, bus) -> blaming("bus", name, () -> score.buses().check(name, bus)));
        eachLayer(
                score,
                (reader, choice) -> choice.fixed().forEach(layer -> {
                    reader.check(layer);
                    score.buses().require(layer.options().bus);
                    Option.of(layer.options().stem).forEach(stem -> stem.fit(tempo, 0));
                    Option.of(layer.options().intro).forEach(intro -> intro.fit(tempo, 0));
                }));
        score.sounds().forEach((hit, sounds) -> check("hit", hit, sounds, score));
        score.sections()
                .forEach(sections -> sections.all()
                        .forEach(section ->
                                check("layer", Sound.STINGER, section.entry().stingers(), score)));
    }

    /** Checks the layers whose patterns follow the state. */
    public static <S> void checkFirstState(ScoreSpec<S> score, S firstState) {
        eachLayer(
                score,
                (reader, choice) -> choice.fixed()
                        .filter(layer -> layer.options().fixed == null)
                        .forEach(layer -> reader.check(layer, firstState)));
    }

    private static <S> void check(String kind, String name, List<Sound<S>> sounds, ScoreSpec<?> score) {
        blaming(kind, name, () -> sounds.forEach(sound -> sound.check(new StepReader(name, score.voices()), score)));
    }

    private static <S> void eachLayer(ScoreSpec<S> score, BiConsumer<StepReader, Arrangement.LayerChoice<S>> check) {
        Seq<Arrangement<S>> arrangements = score.sections()
                .toList()
                .flatMap(Sections::all)
                .map(Sections.Section::arrangement)
                .prepend(score.arrangement());
        arrangements.forEach(arrangement -> arrangement
                .layers()
                .forEach((name, choice) ->
                        blaming("layer", name, () -> check.accept(new StepReader(name, score.voices()), choice))));
    }

    private static void blaming(String kind, String name, Runnable check) {
        try {
            check.run();
        } catch (RuntimeException failure) {
            throw ScorePart.failed(kind, name, failure);
        }
    }
}
