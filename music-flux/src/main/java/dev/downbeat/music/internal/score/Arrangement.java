package dev.downbeat.music.internal.score;

import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.control.Option;
import java.util.function.Function;

/** Layers that play together, and their key: those of a whole score, or of one section, which may leave the key open. */
public record Arrangement<S>(Option<Function<? super S, String>> key, Map<String, LayerChoice<S>> layers) {
    /**
     * A named layer, which the state may choose.
     *
     * @param fixed the layer, if it is the same for every state
     */
    public record LayerChoice<S>(Function<? super S, LayerSpec<? super S>> layer, Option<LayerSpec<? super S>> fixed) {}

    public static <S> Arrangement<S> empty() {
        return new Arrangement<>(Option.none(), LinkedHashMap.empty());
    }

    public Arrangement<S> in(Function<? super S, String> changed) {
        return new Arrangement<>(Option.some(changed), layers);
    }

    public Arrangement<S> with(String name, LayerChoice<S> choice) {
        if (layers.containsKey(name)) {
            throw new IllegalArgumentException("there is already a layer \"" + name + "\"; give each its own name");
        }
        return new Arrangement<>(key, layers.put(name, choice));
    }

    public Arrangement<S> silent() {
        return new Arrangement<>(key, LinkedHashMap.empty());
    }
}
