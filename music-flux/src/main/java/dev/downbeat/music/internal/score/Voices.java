package dev.downbeat.music.internal.score;

import dev.downbeat.music.internal.synthesis.Patch;
import io.vavr.collection.Map;

/** Voices by name: those built in, and those that a score adds. */
public record Voices(Map<String, Patch> byName) {
    public Voices with(String name, Patch voice) {
        return new Voices(byName.put(name, voice));
    }

    boolean has(String name) {
        return byName.containsKey(name);
    }

    public Patch get(String name) {
        return byName.get(name).getOrElseThrow(() -> unknown(name));
    }

    IllegalArgumentException unknown(String name) {
        return new IllegalArgumentException("\"" + name + "\" is not a voice; choose one with voice(name) from "
                + byName.keySet().mkString(", "));
    }

    /** The voice of a layer that names none: its own name, in the singular. */
    String defaultFor(String layer) {
        if (has(layer)) {
            return layer;
        }
        String singular = layer.replaceFirst("(?<=ss)es$|(?<!s)s$", "");
        if (has(singular)) {
            return singular;
        }
        return switch (singular) {
            case "chord" -> "pad";
            case "drum" -> "kick";
            default -> layer;
        };
    }
}
