package dev.downbeat.music.internal.score;

import dev.downbeat.music.internal.note.BusEffects;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import org.jspecify.annotations.Nullable;

/** A score's buses, by name. */
public record Buses<S>(Map<String, BusSpec<? super S>> byName) {
    public static <S> Buses<S> none() {
        return new Buses<>(LinkedHashMap.empty());
    }

    public Buses<S> with(String name, BusSpec<? super S> bus) {
        if (byName.containsKey(name)) {
            throw new IllegalArgumentException("there is already a bus \"" + name + "\"; give each its own name");
        }
        return new Buses<>(byName.put(name, bus));
    }

    /** Refuses a name that is no bus's. */
    public void require(@Nullable String name) {
        if (name != null && !name.equals(BusSpec.MUSIC) && !name.equals(BusSpec.EFFECTS) && !byName.containsKey(name)) {
            throw new IllegalArgumentException("\"" + name
                    + "\" is not a bus; add it with score.bus(name, bus), or use "
                    + byName.keySet().add(BusSpec.MUSIC).add(BusSpec.EFFECTS).mkString(", "));
        }
    }

    /** Refuses a bus that names an unknown one, or that comes to feed itself. */
    void check(String name, BusSpec<?> bus) {
        BusEffects.Ducking ducking = bus.effects().ducking();
        require(ducking == null ? null : ducking.by());
        List<String> way = List.of(name);
        for (String next = bus.into(); next != null; next = intoOf(next)) {
            require(next);
            if (way.contains(next)) {
                throw new IllegalArgumentException(
                        "its sound never comes out: " + way.append(next).mkString(" into "));
            }
            way = way.append(next);
        }
    }

    private @Nullable String intoOf(String name) {
        return byName.containsKey(name) ? byName.get(name).get().into() : null;
    }
}
