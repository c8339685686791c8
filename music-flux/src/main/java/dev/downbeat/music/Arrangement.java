package dev.downbeat.music;

import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.control.Option;
import java.util.function.Function;

/** Layers that play together, and their key: those of a whole score, or of one section, which may leave the key open. */
record Arrangement<S>(Option<Function<? super S, String>> key, Map<String, Line<S>> layers) {
    /**
     * A named layer, which the state may choose.
     *
     * @param fixed the layer, if it is the same for every state
     */
    record Line<S>(Function<? super S, Layer<? super S>> layer, Option<Layer<? super S>> fixed) {}

    static <S> Arrangement<S> empty() {
        return new Arrangement<>(Option.none(), LinkedHashMap.empty());
    }

    Arrangement<S> in(Function<? super S, String> changed) {
        return new Arrangement<>(Option.some(changed), layers);
    }

    Arrangement<S> with(String name, Line<S> line) {
        if (layers.containsKey(name)) {
            throw new IllegalArgumentException("there is already a layer \"" + name + "\"; give each its own name");
        }
        return new Arrangement<>(key, layers.put(name, line));
    }

    Arrangement<S> silent() {
        return new Arrangement<>(key, LinkedHashMap.empty());
    }
}
