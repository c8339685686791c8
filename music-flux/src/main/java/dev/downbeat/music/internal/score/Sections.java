package dev.downbeat.music.internal.score;

import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;

/** A score's sections, and how the state picks one. */
public record Sections<S>(Function<? super S, ?> pick, TransitionSpec usual, Map<Object, Section<S>> byName) {
    public record Section<S>(Object name, TransitionSpec entry, Arrangement<S> arrangement) {}

    public static <S> Sections<S> pickedBy(Function<? super S, ?> pick, TransitionSpec usual) {
        return new Sections<>(pick, usual, LinkedHashMap.empty());
    }

    public Sections<S> with(Object name, Option<TransitionSpec> entry, Arrangement<S> arrangement) {
        if (byName.containsKey(name)) {
            throw new IllegalArgumentException("there is already a section \"" + name + "\"; give each its own name");
        }
        return new Sections<>(pick, usual, byName.put(name, new Section<>(name, entry.getOrElse(usual), arrangement)));
    }

    public Section<S> named(Object name) {
        return byName.get(name)
                .getOrElseThrow(() -> new IllegalArgumentException(
                        "the state picked \"" + name + "\", which is not a section; the score has "
                                + byName.keySet().mkString(", ")));
    }

    Seq<Section<S>> all() {
        return byName.values();
    }
}
